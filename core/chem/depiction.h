#pragma once

#include "core/chem/centre.h"

#include <QByteArray>
#include <QSizeF>

namespace barrierlab {

/// The colours of changing bonds, as "#rrggbb", for a legend. They stay apart in all common colour blindness.
struct BondColours {
    QString broken, formed, orderChanged;
};

BondColours bondColours(bool dark);

struct DepictionOptions {
    bool dark = false; ///< For a dark background. The drawing itself has none.
    /// The pixels that the drawing will be fitted into, if known. The reactants then stand over the products where
    /// that makes it larger, and lines and letters are heavier where it must shrink.
    QSizeF room{};
    /// In the proportions of the ACS 1996 style, in black, with the letters as text in `printFont`.
    bool print = false;
    std::vector<int> ringed{}; ///< Atoms of the reaction to draw a ring round.
};

/// A drawing at its natural size, at which a bond is `naturalBondLength` pixels long.
struct Depiction {
    QByteArray svg;
    QSizeF size;
    bool countsNeighbours = false; ///< Its atoms bear raised digits.
};

inline constexpr double naturalBondLength = 30;
inline const QString printFont = QStringLiteral("Liberation Sans");
inline constexpr double printLetter = 10 / 14.4; ///< The size of the letters, in bonds.
inline constexpr std::size_t maxDrawnAtoms = 400;

/// The size at which a drawing for print has letters of that size, or less if the room demands.
QSizeF printedSize(const Depiction& drawing, double fontSize, QSizeF room);

/// An SVG that names Arial and Helvetica before `printFont`, which has their metrics: its reader is likelier to have
/// them.
QByteArray withFontFallbacks(QByteArray svg);

// These throw Error if the molecules cannot be drawn, and are safe to call from several threads.

/// The whole reaction: broken bonds coloured in the reactants, formed bonds in the products.
Depiction depictReaction(const Reaction& reaction, const DepictionOptions& options = {});

/// The reactant that holds this atom, without stereochemistry.
Depiction depictReactant(const Reaction& reaction, int atom, const DepictionOptions& options = {});

/// The changing bonds before and after, with only what holds for every reaction of the member's type at that level:
/// the broken and the formed bonds one by one, or at TypeLevel::Pattern the joined-up pattern with its bond orders.
Depiction depictScheme(const Reaction& member, TypeLevel level, const DepictionOptions& options = {});

} // namespace barrierlab
