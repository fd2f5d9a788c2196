#include "app/language.h"

#include "core/base/text.h"

#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace barrierlab {
namespace {

const QString languageKey = QStringLiteral("language");

/// Our catalogues have one context, so that each text is translated once.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* /*remark*/, int count) const override {
        return InEnglish::holds() || !QByteArrayView(context).startsWith("barrierlab")
                   ? QString()
                   : QTranslator::translate("BarrierLab", text, nullptr, count);
    }
};

} // namespace

const std::vector<std::pair<QString, QString>>& languages() {
    static const std::vector<std::pair<QString, QString>> all{
        {"en", "English"}, {"de", "Deutsch (maschinell übersetzt)"}, {"zh_CN", "简体中文（机器翻译）"}};
    return all;
}

QString chosenLanguage() {
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
}

QString languageFor(const QStringList& preferred) {
    for (const QString& name : preferred)
        for (const auto& [code, title] : languages())
            if (const QLocale wanted(name), spoken(code);
                wanted.language() == spoken.language() && wanted.script() == spoken.script())
                return code;
    return languages()[0].first;
}

void speakChosenLanguage() {
    const QString code =
        languageFor(chosenLanguage().isEmpty() ? QLocale::system().uiLanguages() : QStringList(chosenLanguage()));
    InEnglish::matters = code != languages()[0].first;
    // In German a comma between thousands would read as a decimal one.
    QLocale::setDefault(InEnglish::matters ? QLocale::c() : QLocale(QLocale::English));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    for (const auto& [translator, name] :
         {std::pair<QTranslator*, QString>(new Catalogue(QCoreApplication::instance()), "barrierlab_"),
          {new QTranslator(QCoreApplication::instance()), "qtbase_"}})
        if (translator->load(":/translations/" + name + code))
            QCoreApplication::installTranslator(translator);
}

} // namespace barrierlab
