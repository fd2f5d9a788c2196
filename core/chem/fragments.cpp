#include "core/chem/fragments.h"

#include "core/base/text.h"
#include "core/chem/fragment_blocks.h"

#include <algorithm>

namespace barrierlab {

FragmentBlocks anchoredFragments(const Reaction& reaction) {
    const Anchors anchors(reaction);
    FragmentBlocks blocks;
    for (const auto kind : {changeFragments, ringFragments, surroundingFragments, contactFragments, faceFragments})
        std::ranges::move(kind(reaction, anchors), std::back_inserter(blocks));
    return blocks;
}

QStringList anchoredBlockNames() {
    const QString environment = Text::tr("environment of radius %1"), shell = Text::tr("atom at distance %1");
    const QStringList changes{Text::tr("bond changes at an atom"),
                              Text::tr("reacting element"),
                              Text::tr("valence"),
                              Text::tr("bonded pair"),
                              Text::tr("flanking atom"),
                              Text::tr("changing bond"),
                              Text::tr("count of changes")};
    const QStringList rings{Text::tr("ring size at an atom"),
                            Text::tr("ring size at a bond"),
                            Text::tr("span of a bond"),
                            Text::tr("atom on the closed path"),
                            Text::tr("ring in the minor reactant"),
                            Text::tr("ring in the major reactant"),
                            Text::tr("ring"),
                            Text::tr("distance between atoms")};
    const QStringList surroundings{environment.arg(0),
                                   environment.arg(1),
                                   environment.arg(2),
                                   Text::tr("environment in the product"),
                                   shell.arg(1),
                                   shell.arg(2),
                                   shell.arg(3),
                                   shell.arg(4),
                                   Text::tr("near heteroatom"),
                                   Text::tr("far heteroatom"),
                                   Text::tr("substituent on the minor reactant"),
                                   Text::tr("substituent on the major reactant"),
                                   Text::tr("atom by depth"),
                                   Text::tr("kind of atom")};
    const QStringList contacts{
        Text::tr("set of substituents"), Text::tr("acceptor groups"), Text::tr("bond end and substituent"),
        Text::tr("facing atoms"),        Text::tr("facing groups"),   Text::tr("facing second atoms")};
    return changes + rings + surroundings + contacts +
           QStringList{Text::tr("cis or trans"), Text::tr("cis or trans group")};
}

std::vector<std::vector<Hash>> hashesOf(const FragmentBlocks& blocks) {
    std::vector<std::vector<Hash>> hashes(blocks.size());
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        hashes[block].resize(blocks[block].size());
        std::ranges::transform(blocks[block], hashes[block].begin(), &Fragment::hash);
        std::ranges::sort(hashes[block]);
    }
    return hashes;
}

std::vector<int> atomsOf(const Reaction& reaction, const Fragment& fragment) {
    std::vector<int> atoms;
    if (fragment.first < 0)
        return atoms;
    const std::vector<int> distances = reaction.distancesFrom(fragment.first, [](const Bond&) { return true; });
    for (int atom = 0; atom < std::ssize(distances); ++atom)
        if (atom == fragment.second || (distances[atom] >= 0 && distances[atom] <= fragment.radius))
            atoms.push_back(atom);
    return atoms;
}

} // namespace barrierlab
