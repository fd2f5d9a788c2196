#include "app/cli/command.h"

#include "app/cli/headless.h"
#include "app/cli/output.h"
#include "app/language.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>
#include <QFileInfo>

namespace barrierlab {
namespace {

std::vector<Command> commands() {
    return {fitCommand(),     suggestCommand(),  compareCommand(),    analyseCommand(),
            predictCommand(), computeCommand(),  figureCommand(),     reportCommand(),
            exportCommand(),  datasetsCommand(), computePartCommand()};
}

} // namespace

void Options::text(const char* name, QString& value, const QString& help, bool required) {
    const auto store = [&value](const std::string& given) { value = QString::fromStdString(given); };
    parser_.add_option_function<std::string>(name, store, help.toStdString())->required(required);
}

void Options::texts(const char* name, QStringList& values, const QString& help) {
    each(name, [&values](const QString& given) { values << given; }, help);
}

void Options::each(const char* name, const std::function<void(const QString&)>& take, const QString& help) {
    const auto store = [take](const std::string& given) { take(QString::fromStdString(given)); };
    parser_.add_option_function<std::string>(name, store, help.toStdString())->trigger_on_parse();
}

void Options::number(const char* name, double& value, const QString& help) {
    parser_.add_option(name, value, help.toStdString());
}

void Options::whole(const char* name, std::uint64_t& value, const QString& help) {
    parser_.add_option(name, value, help.toStdString());
}

void Options::flag(const char* name, bool& value, const QString& help) {
    parser_.add_flag(name, value, help.toStdString());
}

void Options::flag(const char* name, const std::function<void()>& take, const QString& help) {
    parser_.add_flag_callback(name, take, help.toStdString())->trigger_on_parse();
}

QString programName() {
    return QStringLiteral("BarrierLab " BARRIERLAB_VERSION);
}

bool asksForCommand(const QStringList& arguments) {
    if (arguments.size() != 1)
        return arguments.size() > 1;
    const QString& word = arguments[0];
    const bool mistyped = !word.contains(u'.') && !word.contains(u'/') && !QFileInfo::exists(word);
    return word.startsWith(u'-') || mistyped || std::ranges::count(commands(), word, &Command::name) > 0;
}

int runCommand(const QStringList& arguments) {
    std::optional<CoreApplication> forHelp; // Scripts read what commands print, so only the help is translated.
    if (arguments.contains("--help") || arguments.contains("-h")) {
        forHelp.emplace();
        speakChosenLanguage();
    }
    CLI::App parser(Text::tr("Evans-Polanyi lines and barrier models for tables of reactions.\n"
                             "With a FILE or nothing in place of a command, opens the window.")
                        .toStdString(),
                    "barrierlab");
    parser.footer(Text::tr("Example: %1").arg("barrierlab fit reactions.csv --split \"ring-opened<=4\"").toStdString() +
                  '\n' + Text::tr("Each command has its own --help, with an example.").toStdString());
    parser.set_version_flag("--version", programName().toStdString());
    parser.require_subcommand(1);
    parser.set_help_flag("-h,--help", Text::tr("Print this help and exit").toStdString());
    std::map<const CLI::App*, std::function<void()>> actions;
    for (const Command& command : commands()) {
        CLI::App* subcommand = parser.add_subcommand(command.name, command.summary.toStdString());
        subcommand->footer(Text::tr("Example: %1").arg(command.example).toStdString());
        Options options(*subcommand);
        actions[subcommand] = command.prepare(options);
    }
    try {
        std::vector<std::string> reversed;
        std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(reversed),
                       std::mem_fn(&QString::toStdString));
        parser.parse(reversed);
        forHelp.reset();
        actions[parser.get_subcommands().front()]();
        return 0;
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : 2;
    } catch (const std::bad_alloc&) {
        tell(QStringLiteral("barrierlab: ") + Text::tr("There is not enough memory for this."));
        return 1;
    } catch (const std::exception& error) {
        tell(QStringLiteral("barrierlab: ") + QString::fromUtf8(error.what()));
        return dynamic_cast<const UsageError*>(&error) ? 2 : 1;
    }
}

} // namespace barrierlab
