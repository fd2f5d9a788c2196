#include "core/chem/bond_features.h"

#include "core/chem/canonical.h"
#include "core/chem/parse_reaction.h"

#include <gmock/gmock.h>
#include <ranges>

namespace barrierlab {
namespace {

using testing::DoubleNear, testing::ElementsAre, testing::Pointwise;

constexpr auto acylation = "[CH3:1][C:2](=[O:3])[Cl:4].[NH3:5]>>[CH3:1][C:2](=[O:3])[NH2:5].[ClH:4]";
constexpr auto substitution = "Clc1ccc([N+](=O)[O-])cc1.CN>>CNc1ccc([N+](=O)[O-])cc1.Cl";

TEST(BondFeatures, PoolTheSortedEndsOfFormedAndThenBrokenBonds) {
    const Reaction reaction = parseReaction(acylation);
    std::vector<double> labels;
    for (const Atom& atom : reaction.atoms)
        labels.insert(labels.end(), {1.0 * atom.element, 1.0 * atom.on[Reactants].degree});
    // N3–C3 and Cl1–H1 form; Cl1–C3 and N3–H1 break.
    EXPECT_THAT(pooledBonds(reaction, labels, 2), ElementsAre(7, 1, 1, 1, 17, 3, 6, 3, 7, 1, 1, 1, 17, 3, 6, 3));
    EXPECT_EQ(pooledTypes(reaction).size(), 8); // Two types in each of four places, and none in every bond.
}

TEST(BondFeatures, ChargesAreThoseOfRdkitWithAllHydrogensWritten) {
    const Reaction reaction = parseReaction(acylation);
    const double carbon = 0.21804, chlorine = -0.04346, nitrogen = -0.34393, hydrogen = 0.11464;
    EXPECT_THAT(
        pooledBonds(reaction, gasteigerCharges(reaction), 1),
        Pointwise(DoubleNear(1e-5), {hydrogen, nitrogen, carbon, chlorine, hydrogen, nitrogen, carbon, chlorine}));
}

TEST(BondFeatures, TheCentreOfASubstitutionIsItsCarbon) {
    const auto [entering, leaving, atoms] = exchangeOf(parseReaction(substitution));
    EXPECT_EQ(std::pair(entering, leaving), std::pair(7, 17));
    EXPECT_EQ(exchangeOf(parseReaction("C=CC=C.C=C>>C1=CCCCC1")).leaving, 0);
}

TEST(MorganFragments, AreAsManyAsTheDifferenceOfRdkitsFingerprints) {
    const Reaction reaction = parseReaction(substitution);
    for (int radius = 0; const int expected : {4, 10, 17, 23}) {
        const FragmentBlocks blocks = morganFragments(reaction, radius++);
        EXPECT_EQ(std::ranges::distance(blocks | std::views::join), expected);
    }
    EXPECT_EQ(reactantSmiles(reaction, 0), "O=[N+]([O-])c1ccc(Cl)cc1");
}

} // namespace
} // namespace barrierlab
