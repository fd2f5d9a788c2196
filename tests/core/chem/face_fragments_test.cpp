#include "core/chem/fragments.h"
#include "core/chem/parse_reaction.h"

#include <gtest/gtest.h>

namespace barrierlab {

TEST(FaceFragments, TellDiastereomersApartButNotEnantiomersOrSpellings) {
    const auto of = [](const std::string& product) {
        return hashesOf(anchoredFragments(parseReaction("[CH3:1][CH:2]=[CH:3][F:4].[CH2:5]>>" + product)));
    };
    const auto one = of("[CH3:1][C@H:2]1[C@H:3]([F:4])[CH2:5]1");
    EXPECT_EQ(one, of("[CH3:1][C@@H:2]1[C@@H:3]([F:4])[CH2:5]1"));
    EXPECT_EQ(one, of("[H][C@@:2]1([C@H:3]([F:4])[CH2:5]1)[CH3:1]"));
    EXPECT_NE(one, of("[CH3:1][C@H:2]1[C@@H:3]([F:4])[CH2:5]1"));
}

} // namespace barrierlab
