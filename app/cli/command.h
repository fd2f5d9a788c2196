#pragma once

#include "core/base/error.h"

#include <QJsonObject>
#include <QStringList>
#include <functional>
#include <memory>
#include <stdexcept>

namespace CLI {
class App;
}

namespace barrierlab {

/// The command line asks for something that makes no sense: exit status 2.
struct UsageError : std::runtime_error {
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Runs `read`, and turns an Error into a UsageError, which names the option if one is given.
template <class Read>
auto asUsage(const QString& option, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw UsageError(!option.isEmpty() ? QStringLiteral("%1: %2").arg(option, error.message()) : error.message());
    }
}

/// A subcommand's options. The variables must outlive parsing. Keeps CLI11, which is slow to compile, in one file.
class Options {
public:
    explicit Options(CLI::App& parser) : parser_(parser) {}

    /// A name without dashes is a positional argument.
    void text(const char* name, QString& value, const QString& help, bool required = false);
    void texts(const char* name, QStringList& values, const QString& help); ///< May be repeated.
    /// Calls `take` for each use, in the order of the command line.
    void each(const char* name, const std::function<void(const QString&)>& take, const QString& help);
    void number(const char* name, double& value, const QString& help);
    void whole(const char* name, std::uint64_t& value, const QString& help);
    void flag(const char* name, bool& value, const QString& help);
    void flag(const char* name, const std::function<void()>& take, const QString& help); ///< In order, as `each`.

private:
    CLI::App& parser_;
};

struct Command {
    const char* name;
    QString summary, example;
    /// Declares the options, and returns what to do once they are parsed.
    std::function<std::function<void()>(Options&)> prepare;
};

/// A command whose options are the members of `Arguments`, which has `declare(Options&)` and `run()`.
template <class Arguments>
Command makeCommand(const char* name, const QString& summary, const QString& example) {
    return {name, summary, example, [](Options& options) {
                const auto given = std::make_shared<Arguments>();
                given->declare(options);
                return [given] { given->run(); };
            }};
}

Command fitCommand();
Command suggestCommand();
Command compareCommand();
Command analyseCommand();
Command predictCommand();
Command computeCommand();
Command computePartCommand();
Command figureCommand();
Command reportCommand();
Command exportCommand();
Command datasetsCommand();

QString programName(); ///< With its version.

/// Whether the arguments, without the program's name, ask for a command or for help instead of the window.
bool asksForCommand(const QStringList& arguments);

/// Runs the command, and returns the exit status: 0 done, 1 bad data or failure, 2 bad usage.
int runCommand(const QStringList& arguments);

} // namespace barrierlab
