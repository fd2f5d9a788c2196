#pragma once

#include <QGuiApplication>
#include <array>
#include <clocale>

namespace barrierlab {

/// An application object that needs no display.
template <class Application>
class Headless {
public:
    Headless() {
        std::setlocale(LC_NUMERIC,
                       "C"); // The application takes it from the environment, and C libraries would obey it.
    }

private:
    std::array<QByteArray, 3> words_{"barrierlab", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    Application application_{count_, arguments_.data()};
};

using Fonts = Headless<QGuiApplication>;            ///< While it lives, text can be measured and drawn,
using CoreApplication = Headless<QCoreApplication>; ///< and while this does, workers can be found.

} // namespace barrierlab
