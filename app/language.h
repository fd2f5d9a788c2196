#pragma once

#include <QStringList>

namespace barrierlab {

/// Codes and names, in their own languages, of those that the program speaks.
const std::vector<std::pair<QString, QString>>& languages();

/// The code that the user has chosen; empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// The first of the preferred languages, such as "de-AT", that the program speaks; else English.
QString languageFor(const QStringList& preferred);

/// Makes the application speak the chosen language from now on. Numbers keep their decimal point in all.
void speakChosenLanguage();

} // namespace barrierlab
