#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/language.h"
#include "app/main_window.h"
#include "app/theme.h"
#include "core/base/text.h"

#include <QApplication>
#include <clocale>

namespace {

using namespace barrierlab;

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv) {
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    QCoreApplication::setOrganizationName(QStringLiteral("BarrierLab"));
    QCoreApplication::setApplicationName(QStringLiteral("BarrierLab"));
    QLocale::setDefault(QLocale::English);
    if (asksForCommand(arguments))
        return runCommand(arguments);
    const QString path = arguments.value(0, examplePath);
    if (!hasDisplay()) {
        const int status = runCommand({QStringLiteral("fit"), path});
        tell(Text::tr("There is no window because there is no display (DISPLAY and WAYLAND_DISPLAY are not set)."));
        return status;
    }

    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // QApplication takes it from the environment, and C libraries would obey it.
    QApplication::setDesktopFileName(QStringLiteral("org.barrierlab.BarrierLab"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icon.svg")));
    speakChosenLanguage();
    QApplication::setApplicationDisplayName(QStringLiteral("BarrierLab"));
    applyTheme(chosenTheme());
    MainWindow window;
    window.files().start(path);
    window.show();
    return QApplication::exec();
}
