#include "core/chem/canonical.h"
#include "core/chem/identity.h"
#include "core/chem/map_check.h"
#include "core/chem/map_choices.h"
#include "core/chem/map_search.h"
#include "core/chem/map_text.h"
#include "core/chem/map_words.h"
#include "core/chem/parse_reaction.h"
#include "tests/support/projects.h"
#include "tests/support/rewriting.h"

#include <gmock/gmock.h>
#include <numeric>
#include <random>

namespace barrierlab {
namespace {

using testing::HasSubstr;

std::string typeOf(const Reaction& reaction) {
    return describeType(reaction, TypeLevel::Bonds).toStdString();
}

std::string remarksOn(const Reaction& reaction) {
    return describeMap(reaction).join(u' ').toStdString();
}

Skeleton randomSkeleton(std::mt19937& random) {
    Skeleton skeleton;
    for (int count = 2 + static_cast<int>(random() % 5); count > 0; --count)
        skeleton.nodes.push_back({static_cast<int>(random() % 2), static_cast<int>(random() % 3)});
    for (int a = 0; a < skeleton.size(); ++a)
        for (int b = 0; b < a; ++b)
            if (random() % 3 == 0)
                skeleton.link(a, b, 1);
    return skeleton;
}

/// Tries every permutation. Partners beyond the products' size stand for none.
int leastCost(const Skeleton& before, const Skeleton& after) {
    const auto linked = [](const Skeleton& side, int a, int b) {
        return a < side.size() && std::ranges::count(side.nodes[a].links, b, &Skeleton::Link::node) > 0;
    };
    int size = 0;
    for (const int kind : {0, 1})
        size += static_cast<int>(std::max(std::ranges::count(before.nodes, kind, &Skeleton::Node::kind),
                                          std::ranges::count(after.nodes, kind, &Skeleton::Node::kind)));
    if (size > 7)
        return -1;
    std::vector<int> partner(size);
    std::iota(partner.begin(), partner.end(), 0);
    const auto paired = [&](int a) { return a < before.size() && partner[a] < after.size(); };
    int least = 1000;
    do {
        int cost = 0;
        for (int a = 0; a < size; ++a) {
            if (paired(a))
                cost += before.nodes[a].kind != after.nodes[partner[a]].kind
                            ? 1000
                            : std::abs(before.nodes[a].hydrogens - after.nodes[partner[a]].hydrogens);
            for (int b = 0; b < a; ++b)
                cost += (paired(a) || paired(b)) && linked(before, a, b) != linked(after, partner[a], partner[b]);
        }
        least = std::min(least, cost);
    } while (std::ranges::next_permutation(partner).found);
    return least;
}

double percentRecovered(const QString& file, std::size_t stride) {
    const Table table = parseTable(readFile(publicData(file)));
    const auto& cells = table.find("rxn_smiles")->cells;
    int same = 0, count = 0;
    for (std::size_t row = 0; row < cells.size(); row += stride, ++count)
        same += typeKeys(parseReaction(stripped(cells[row], row)))[1] ==
                typeKeys(parseReaction(cells[row].toStdString()))[1];
    return 100.0 * same / count;
}

} // namespace

TEST(AutoMap, FindsTheLeastCostOfAllPermutations) {
    std::mt19937 random(5);
    for (int trial = 0; trial < 150; ++trial) {
        const Skeleton before = randomSkeleton(random), after = randomSkeleton(random);
        if (const int least = leastCost(before, after); least >= 0) {
            ASSERT_EQ(searchMaps(before, after).maps.at(0).cost, least) << trial;
        }
    }
}

TEST(AutoMap, UnmappedReactionsGetTheTypeOfMappedOnes) {
    const Reaction reaction = parseReaction("C=CO>>CC=O");
    EXPECT_EQ(typeKeys(reaction), typeKeys(parseReaction(tautomerism.data())));
    EXPECT_EQ(reaction.mapping.origin, MapOrigin::Automatic);
    EXPECT_TRUE(mapDoubts(reaction).isEmpty());
    EXPECT_EQ(typeOf(parseReaction("C=C.[H][H]>>CC")), "breaks H–H; forms 2 × C3–H");
    EXPECT_EQ(typeOf(parseReaction("[H][H]>>[H].[H]")), "breaks H–H");
    EXPECT_THROW(parseReaction("C>>N"), Error);
}

TEST(AutoMap, NumbersThatAreNotOnBothSidesAreNoMap) {
    const Reaction reaction = parseReaction("[CH3:1][Cl:2].[F-:3]>>[CH3:4][F:5].[Cl-:6]");
    EXPECT_EQ(reaction.mapping.origin, MapOrigin::Automatic);
    EXPECT_EQ(typeOf(reaction), "breaks C4–Cl1; forms C4–F0");
}

TEST(AutoMap, APartialMapIsKeptAndCompleted) {
    const Reaction reaction = parseReaction("[CH3:1]Cl.[F-]>>[CH3:1]F.[Cl-]");
    EXPECT_EQ(reaction.mapping.origin, MapOrigin::Completed);
    EXPECT_EQ(typeOf(reaction), "breaks C4–Cl1; forms C4–F0");
    EXPECT_EQ(bondChanges(parseReaction("CCCBr.[OH-]>>CCCO.[Br-]")), 2);
    EXPECT_GT(bondChanges(parseReaction("[CH3:1]CCBr.[OH-]>>CC[CH2:1]O.[Br-]")), 2);
}

TEST(AutoMap, IsotopeLabelsSayWhereAtomsGo) {
    EXPECT_EQ(typeOf(parseReaction("CC(=O)OC.[18OH-]>>CC(=O)[O-].C[18OH]")), "breaks C4–O2; forms C4–O1");
    EXPECT_THAT(typeOf(parseReaction("CC(=O)OC.[18OH-]>>CC(=O)[18OH].C[O-]")), HasSubstr("breaks C3–O2; forms C3–O1"));
}

TEST(AutoMap, ByProductsAndReagentsMayBeLeftOut) {
    const Reaction lost = parseReaction("O=[N+]([O-])c1ccc(F)cc1.C[O-].[Na+]>>COc1ccc([N+](=O)[O-])cc1");
    EXPECT_EQ(typeOf(lost), "breaks C3–F1; forms C3–O1");
    EXPECT_THAT(lost.notes.join(u' ').toStdString(), HasSubstr("lack FNa"));
    EXPECT_EQ(typeOf(parseReaction("Clc1ccccn1>>CNc1ccccn1")).substr(0, 15), "breaks C3–Cl1");
    EXPECT_EQ(typeKeys(parseReaction("CCBr>>C=C")), typeKeys(parseReaction("[CH3:1][CH2:2][Br:3]>>[CH2:1]=[CH2:2]")));
}

TEST(AutoMap, TiesAreFlaggedAndGoToTheRingOfSix) {
    const Reaction pyrolysis = parseReaction("CCOC(C)=O>>C=C.CC(=O)O");
    EXPECT_EQ(typeOf(pyrolysis), "breaks C4–H, C4–O2; forms O1–H");
    EXPECT_GT(pyrolysis.mapping.rivals, 0);
}

TEST(AutoMap, AGivenMapIsKeptAndFlaggedUnlessItIsARelay) {
    const Reaction scrambled = parseReaction("[C:1]([H:3])([H:4])=[C:2]([H:5])[H:6].[H:7][H:8]>>"
                                             "[C:1]([H:3])([H:5])([H:7])[C:2]([H:4])([H:6])[H:8]");
    EXPECT_EQ(bondChanges(scrambled), 7);
    EXPECT_EQ(needlessChanges(scrambled), 4);
    const Project& example = exampleProject();
    for (int row = 0; row < example.data->table.rowCount(); ++row)
        ASSERT_EQ(example.data->needlessChanges(row), 0) << row;
}

TEST(AutoMap, UnchangedMoleculesAreMarked) {
    const Reaction wet = parseReaction("C=CO.O>>CC=O.O");
    EXPECT_THAT(remarksOn(wet), HasSubstr("Possible participant: H2O"));
    EXPECT_EQ(mapDoubts(wet).size(), 1);
    const Reaction salted = parseReaction("CI.[Na+].[Cl-]>>CCl.[Na+].[I-]");
    EXPECT_THAT(remarksOn(salted), HasSubstr("Possible participant: Na"));
    EXPECT_TRUE(mapDoubts(salted).isEmpty());
}

TEST(AutoMap, RecoversTheExampleAndAlwaysOffersTheTruth) {
    const Project& example = exampleProject();
    int same = 0, count = 0;
    for (int row = 0; row < example.data->table.rowCount(); ++row) {
        const QString& smiles = example.column("reaction")->cells[row];
        const Reaction found = parseReaction(stripped(smiles, row));
        const Hash truth = example.data->structures[row].types[1];
        const bool relay = example.column("family")->cells[row].startsWith("water");
        ASSERT_EQ(typeKeys(parseReaction(stripped(smiles, row + 1000))), typeKeys(found)) << found.smiles;
        ASSERT_EQ(reactionIdentity(found), example.data->identity(row)) << found.smiles;
        ASSERT_TRUE(std::ranges::any_of(mapChoices(found), [&](const MapChoice& choice) {
            return (relay ? choice.relay : choice.tied) && typeKeys(*choice.reaction)[1] == truth;
        })) << found.smiles;
        ASSERT_TRUE(typeKeys(found)[1] == truth || !mapDoubts(found).isEmpty()) << found.smiles;
        count += !relay;
        same += typeKeys(found)[1] == truth;
    }
    EXPECT_EQ(count, 291);
    EXPECT_GE(same, 0.8 * count);
}

TEST(AutoMap, RecoversPublishedMaps) {
    SKIP_WITHOUT_PUBLIC_DATA();
    EXPECT_GE(percentRecovered("cycloadditions.csv", 3), 99);
    EXPECT_GE(percentRecovered("snar.csv", 1), 99);
    EXPECT_GE(percentRecovered("rdb7.csv", 1), 94);
}

TEST(AutoMap, WrittenMapsHaveTheSameMoleculesAndType) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const char* file : {"cycloadditions.csv", "snar.csv", "rdb7.csv"}) {
        const Table table = parseTable(readFile(publicData(file)));
        const auto& cells = table.find("rxn_smiles")->cells;
        for (std::size_t row = 0; row < cells.size(); row += 19)
            for (const std::string& smiles : {cells[row].toStdString(), stripped(cells[row], 1)}) {
                const Reaction read = parseReaction(smiles);
                const std::string shown = withHydrogensWritten(mappedSmiles(read), row % 2 == 0);
                ASSERT_EQ(canonicalSides(parseReaction(shown)), canonicalSides(read)) << smiles;
                ASSERT_EQ(typeKeys(correctedReaction(read, shown)), typeKeys(read)) << smiles;
            }
    }
}

TEST(AutoMap, HugeAndSymmetricReactionsEnd) {
    const auto times = [](const char* text, int count) { return QByteArray(text).repeated(count).toStdString(); };
    EXPECT_EQ(bondChanges(parseReaction(times("C", 998) + "Br.[F-]>>[Br-].F" + times("C", 998))), 2);
    const Reaction flooded = parseReaction(times("O.", 900) + "C=CO>>" + times("O.", 900) + "CC=O");
    EXPECT_EQ(typeOf(flooded), "breaks O2–H; forms C3–H");
    const Reaction fluorous = parseReaction(times("C(C(F)(F)F)(C(F)(F)F)", 12) + "Cl.[OH-]>>" +
                                            times("C(C(F)(F)F)(C(F)(F)F)", 12) + "O.[Cl-]");
    EXPECT_EQ(bondChanges(fluorous), 2);
    EXPECT_FALSE(fluorous.mapping.capped);
    const Reaction hopeless = parseReaction(times("C1CC1.", 299) + "C1CC1>>" + times("C(C)(C)", 300));
    EXPECT_TRUE(hopeless.mapping.capped);
    EXPECT_THAT(remarksOn(hopeless), HasSubstr("limit"));
}

TEST(MapText, PairingAtomsFreesTheirFormerPartners) {
    const std::string swapped = withAtomsPaired(tautomerism.toStdString(), 0, 1);
    EXPECT_EQ(swapped, "[CH2:1]=C[OH:3]>>C[CH:1]=[O:3]");
    EXPECT_THROW(withAtomsPaired(swapped, 0, 2), Error);
    const Reaction original = parseReaction(tautomerism.data());
    EXPECT_THAT(typeOf(correctedReaction(original, swapped)), HasSubstr("C3–O2"));
    EXPECT_THROW(correctedReaction(original, "C=CO>>C1CO1"), Error);
}

TEST(AutoMap, EstersAreCleavedAtTheAcylGroupAndTheRivalIsOffered) {
    for (const char* smiles : {"CC(=O)OCC.[OH-]>>CC(=O)[O-].CCO", "CC(=O)OCC.O>>CC(=O)O.CCO"}) {
        const Reaction reaction = parseReaction(smiles);
        EXPECT_EQ(acylSubstitutions(reaction), 1) << smiles;
        EXPECT_FALSE(mapDoubts(reaction).isEmpty());
        EXPECT_EQ(needlessChanges(reaction), 0);
        EXPECT_TRUE(std::ranges::any_of(mapChoices(reaction), [](const MapChoice& choice) {
            return choice.tied && typeOf(*choice.reaction).find("C4–O2") != std::string::npos;
        }));
    }
    EXPECT_EQ(acylSubstitutions(parseReaction("CC(=O)Oc1ccccc1.[OH-]>>CC(=O)[O-].Oc1ccccc1")), 1);
    EXPECT_TRUE(mapDoubts(parseReaction("OC(=O)CCBr.[OH-]>>OC(=O)CCO.[Br-]")).isEmpty());
    EXPECT_EQ(parseReaction("CC(=O)OCC.O>>CC(=O)O").notes, QStringList("Unbalanced: the products lack C2H6O."));
}

TEST(AutoMap, IdentityReactionsAreDoubtful) {
    for (const char* smiles : {"CCl.[Cl-]>>CCl.[Cl-]", "C=CCCC=C>>C=CCCC=C"})
        EXPECT_FALSE(mapDoubts(parseReaction(smiles)).isEmpty());
}

} // namespace barrierlab
