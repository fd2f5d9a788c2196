#include "core/chem/fragments.h"
#include "core/chem/graph_molecule.h"

#include <GraphMol/Fingerprints/MorganGenerator.h>
#include <algorithm>
#include <map>
#include <memory>

namespace barrierlab {

FragmentBlocks morganFragments(const Reaction& reaction, int radius) {
    const std::unique_ptr<RDKit::FingerprintGenerator<std::uint64_t>> generator(
        RDKit::MorganFingerprint::getMorganGenerator<std::uint64_t>(radius));
    std::map<Hash, std::array<std::vector<Fragment>, 2>> places;
    for (const Side side : bothSides) {
        RDKit::RWMol molecule;
        const std::vector<int> indices = buildSide(molecule, reaction, side);
        RDKit::AdditionalOutput found;
        found.allocateBitInfoMap();
        RDKit::FingerprintFuncArguments arguments;
        arguments.additionalOutput = &found;
        generator->getSparseCountFingerprint(molecule, arguments);
        for (const auto& [bit, environments] : *found.bitInfoMap)
            for (const auto& [centre, reach] : environments)
                places[bit][side].emplace_back(mix(bit, side), std::ranges::find(indices, centre) - indices.begin(), -1,
                                               reach);
    }
    FragmentBlocks blocks(radius + 1);
    for (auto& [bit, sides] : places) {
        const Side more = sides[Products].size() > sides[Reactants].size() ? Products : Reactants;
        // Of equal environments, those at reacting atoms are the likeliest to have come or gone.
        std::ranges::stable_partition(sides[more],
                                      [&](const Fragment& one) { return !reaction.atoms[one.first].reacting; });
        for (const Fragment& fragment : std::span(sides[more]).subspan(sides[1 - more].size()))
            blocks[fragment.radius].push_back(fragment);
    }
    return blocks;
}

} // namespace barrierlab
