#pragma once

#include <cstdint>

namespace barrierlab {

enum class Marker { Circle, Square, Triangle, Diamond, DownTriangle, Plus, Cross };

/// Styles that stand for steps along a scale, and are all circles: from low to high, and from negative to positive.
inline constexpr int shadeCount = 7, firstShade = 1'000'000, firstSignedShade = firstShade + shadeCount;

/// A style's colour as 0xRRGGBB: Okabe and Ito's hues for colour-blind readers, and grey for `neutral`.
std::uint32_t styleColour(int style, bool onDark);

/// A style's shape. The first 42 styles all differ in colour or shape, and neighbours in both.
Marker styleMarker(int style);

} // namespace barrierlab
