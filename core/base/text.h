#pragma once

#include <QCoreApplication>
#include <QString>

namespace barrierlab {

/// The translation context of everything that is not a QObject: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(barrierlab::Text)
};

/// While it lives, this thread and its parallel loops get their texts untranslated, as files for programs need them.
class InEnglish {
public:
    explicit InEnglish(bool holds = true) : before_(std::exchange(holds_, holds)) {}
    ~InEnglish() { holds_ = before_; }
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool holds() { return holds_; }
    static inline bool matters = false; ///< The program speaks another language.

private:
    static inline thread_local bool holds_ = false;
    bool before_;
};

/// A number for people to read: fixed decimals, a true minus sign, and a dash where it is undefined.
QString shown(double value, int decimals = 2);

/// "0.246 ± 0.024", or the value alone if the error is undefined.
QString shownWithError(double value, double error, int decimals);

/// A number with as few digits as the value needs, at most six.
QString shownBriefly(double value);

} // namespace barrierlab
