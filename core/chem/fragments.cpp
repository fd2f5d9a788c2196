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
    const QString environment = Text::tr("surroundings %1"), shell = Text::tr("distance %1");
    const QStringList changes{Text::tr("bond changes"), Text::tr("element"),       Text::tr("valence"),
                              Text::tr("bonded pair"),  Text::tr("flanking atom"), Text::tr("changing bond"),
                              Text::tr("count")};
    const QStringList rings{
        Text::tr("ring at the atom"),     Text::tr("ring at the bond"),    Text::tr("span"), Text::tr("closed path"),
        Text::tr("ring, minor reactant"), Text::tr("ring, main reactant"), Text::tr("ring"), Text::tr("separation")};
    const QStringList surroundings{environment.arg(0),
                                   environment.arg(1),
                                   environment.arg(2),
                                   Text::tr("in the product"),
                                   shell.arg(1),
                                   shell.arg(2),
                                   shell.arg(3),
                                   shell.arg(4),
                                   Text::tr("near heteroatom"),
                                   Text::tr("far heteroatom"),
                                   Text::tr("on minor reactant"),
                                   Text::tr("on main reactant"),
                                   Text::tr("atom by depth"),
                                   Text::tr("kind of atom")};
    const QStringList contacts{Text::tr("substituents"), Text::tr("acceptors"),     Text::tr("facing an end"),
                               Text::tr("facing atoms"), Text::tr("facing groups"), Text::tr("facing, second")};
    return changes + rings + surroundings + contacts +
           QStringList{Text::tr("cis or trans"), Text::tr("cis/trans group")};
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
