#pragma once

class QWidget;

namespace barrierlab {

void editPreferences(QWidget* window);

} // namespace barrierlab
