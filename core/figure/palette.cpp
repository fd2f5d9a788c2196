#include "core/figure/palette.h"

#include <array>

namespace barrierlab {

std::uint32_t styleColour(int style, bool onDark) {
    static constexpr std::array<std::uint32_t, 6> light{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9};
    static constexpr std::array<std::uint32_t, 6> dark{0x56B4E9, 0xF28A3C, 0x2CC69B, 0xE094BE, 0xF0E442, 0x5C85E6};
    // Steps of viridis, and of a scale from blue through grey to red.
    static constexpr std::array<std::uint32_t, 14> shades{0x482475, 0x414487, 0x2F6C8E, 0x21918C, 0x2FB47C,
                                                          0x7AD151, 0xE5D41F, 0x2166AC, 0x4393C3, 0x92C5DE,
                                                          0xB8B8B8, 0xF4A582, 0xD6604D, 0xB2182B};
    if (style >= firstShade) // The darkest would be lost on a dark ground.
        return shades.at(style - firstShade) + (onDark && style - firstShade < 2 ? 0x282828 : 0);
    if (style < 0)
        return onDark ? 0xA6A6A6 : 0x707070;
    return (onDark ? dark : light)[style % light.size()];
}

Marker styleMarker(int style) {
    constexpr int shapes = static_cast<int>(Marker::Cross) + 1;
    return style < 0 || style >= firstShade ? Marker::Circle : static_cast<Marker>(style % shapes);
}

} // namespace barrierlab
