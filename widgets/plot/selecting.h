#pragma once

// What makes plots and 3D views answer the user alike.

#include <QPainter>
#include <QWidget>
#include <vector>

namespace barrierlab {

inline constexpr double zoomStep = 0.8;
inline constexpr double clickTolerance = 4;
inline constexpr double panStep = 40;

std::vector<int> sortedOnce(std::vector<int> rows);

/// The selection after the user picks these rows: Shift adds and Ctrl toggles. All three are sorted.
std::vector<int> selectionAfter(const std::vector<int>& selection, const std::vector<int>& rows,
                                Qt::KeyboardModifiers modifiers);

/// Paints the view's frame if the keyboard gave it the focus, and the box or lasso being drawn, which may be empty.
void paintFocusAndOutline(QPainter& painter, const QWidget& view, const QPolygonF& outline);

} // namespace barrierlab
