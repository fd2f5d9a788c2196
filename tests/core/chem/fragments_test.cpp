#include "core/chem/fragments.h"
#include "core/chem/identity.h"
#include "core/chem/parse_reaction.h"

#include <gmock/gmock.h>

namespace barrierlab {
namespace {

auto fragmentsOf(std::string_view smiles) {
    return hashesOf(anchoredFragments(parseReaction(smiles)));
}

Hash identityOf(std::string_view smiles) {
    return reactionIdentity(parseReaction(smiles));
}

constexpr auto addition =
    "[CH2:1]=[CH:2][CH3:3].[CH3:4][C:5]#[N+:6][O-:7]>>[CH2:1]1[CH:2]([CH3:3])[O:7][N:6]=[C:5]1[CH3:4]";
constexpr auto renumbered =
    "[O-:1][N+:2]#[C:3][CH3:9].[CH3:5][CH:6]=[CH2:7]>>[O:1]1[N:2]=[C:3]([CH3:9])[CH2:7][CH:6]1[CH3:5]";
constexpr auto otherWayRound =
    "[CH2:1]=[CH:2][CH3:3].[CH3:4][C:5]#[N+:6][O-:7]>>[CH:2]1([CH3:3])[CH2:1][O:7][N:6]=[C:5]1[CH3:4]";
constexpr auto elimination = "[CH3:1][CH2:2][OH:3]>>[CH2:1]=[CH2:2].[OH2:3]";
constexpr auto withHydrogens = "[C:1]([H:4])([H:5])([H:6])[C:2]([H:7])([H:8])[O:3][H:9]>>"
                               "[C:1]([H:5])([H:6])=[C:2]([H:7])[H:8].[O:3]([H:4])[H:9]";

TEST(Fragments, IgnoreAtomOrderMapNumbersAndHowHydrogensAreWritten) {
    EXPECT_EQ(fragmentsOf(addition), fragmentsOf(renumbered));
    EXPECT_EQ(fragmentsOf(elimination), fragmentsOf(withHydrogens));
}

TEST(Fragments, TellRegioisomersApart) {
    EXPECT_NE(fragmentsOf(addition), fragmentsOf(otherWayRound));
}

TEST(Fragments, ComeInTheSameNumberOfSortedBlocks) {
    Reaction unchanged = parseReaction(elimination);
    for (Bond& bond : unchanged.bonds)
        bond.order.fill(BondOrder::Single);
    const auto blocks = fragmentsOf(addition);
    EXPECT_EQ(blocks.size(), anchoredFragments(unchanged).size());
    EXPECT_EQ(blocks.size(), anchoredBlockNames().size());
    EXPECT_TRUE(std::ranges::all_of(blocks, std::ranges::is_sorted));
}

TEST(Identity, IsSharedByRepeatsReversesAndStereoisomers) {
    EXPECT_EQ(identityOf(addition), identityOf(renumbered));
    EXPECT_NE(identityOf(addition), identityOf(otherWayRound));
    EXPECT_EQ(identityOf(elimination), identityOf(withHydrogens));
    EXPECT_EQ(identityOf(elimination), identityOf("[OH2:1].[CH2:2]=[CH2:3]>>[CH3:3][CH2:2][OH:1]"));
    EXPECT_EQ(identityOf("[CH3:1]/[CH:2]=[CH:3]/[F:4].[ClH:5]>>[CH3:1][CH2:2][C@H:3]([F:4])[Cl:5]"),
              identityOf("[CH3:1]/[CH:2]=[CH:3]\\[F:4].[ClH:5]>>[CH3:1][CH2:2][C@@H:3]([F:4])[Cl:5]"));
}

TEST(Identity, KnowsAMoleculeInAnotherReaction) {
    const auto molecules = moleculeIdentities(parseReaction(addition));
    const auto others =
        moleculeIdentities(parseReaction("[CH2:1]=[CH:2][CH3:3].[OH2:4]>>[CH2:1]=[CH:2][CH2:3][OH:4].[H][H]"));
    ASSERT_EQ(molecules.size(), 2);
    EXPECT_EQ(molecules[0].heavyAtoms, 4);
    EXPECT_EQ(molecules[1].heavyAtoms, 3);
    EXPECT_EQ(molecules[1].hash, others[0].hash);
    EXPECT_NE(molecules[0].hash, others[0].hash);
}

} // namespace
} // namespace barrierlab
