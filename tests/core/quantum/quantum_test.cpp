#include "core/chem/parse_reaction.h"
#include "core/project/geometry.h"
#include "core/quantum/answer.h"
#include "core/quantum/minima.h"
#include "core/quantum/path_search.h"

#include <Eigen/Eigenvalues>
#include <gmock/gmock.h>
#include <numeric>
#include <random>

namespace barrierlab {
namespace {

using testing::DoubleNear, testing::ElementsAre, testing::HasSubstr;

double energyOf(const char* smiles) {
    return answer({{"molecule", smiles}})["energy"].toDouble();
}

TEST(Quantum, MinimaHaveTheEnergiesAndFrequenciesThatXtbGives) {
    EXPECT_NEAR(energyOf("O"), -5.070544, 2e-6);
    EXPECT_NEAR(energyOf("C"), -4.175218, 2e-6);
    for (const char* nearlyStraight : {"N=C=O", "[N-]=[N+]=N", "N=C=CC=O"})
        EXPECT_LT(energyOf(nearlyStraight), 0) << nearlyStraight;
    Surface water({8, 1, 1}, {}, {});
    const Vibrations vibrations =
        vibrationsAt(water, inBohr(positionsIn(answer({{"molecule", "O"}})["positions"].toArray())), {{0, 1}, {0, 2}});
    EXPECT_THAT(std::vector(vibrations.wavenumbers.begin(), vibrations.wavenumbers.end()),
                ElementsAre(DoubleNear(1539, 10), DoubleNear(3643, 15), DoubleNear(3651, 15)));
}

TEST(Quantum, FukuiIndicesSumToOneAndMarkTheEndsOfACarbonyl) {
    const QJsonObject result = answer({{"molecule", "CC=O"}});
    const std::vector<double> plus = numbersIn(result["fukui_plus"]), minus = numbersIn(result["fukui_minus"]);
    EXPECT_NEAR(std::reduce(plus.begin(), plus.end()), 1, 1e-3);
    EXPECT_NEAR(std::reduce(minus.begin(), minus.end()), 1, 1e-3);
    EXPECT_GT(plus[1], 3 * plus[0]);
    EXPECT_EQ(std::ranges::max_element(minus) - minus.begin(), 2);
    EXPECT_NEAR(answer({{"molecule", "[Cl-]"}})["surface"][0].toDouble(), 1, 1e-3);
}

TEST(Quantum, ASolventHoldsAnIonAsBornSays) {
    const auto solvation = [](QJsonObject task) {
        task["molecule"] = "[Cl-]";
        return (answer(task)["energy"].toDouble() - energyOf("[Cl-]")) * kcalPerHartree;
    };
    EXPECT_NEAR(solvation({{"solvent", "water"}, {"permittivity", 78}}), -75, 15);
    EXPECT_NEAR(solvation({{"permittivity", 2}}) / solvation({{"permittivity", 80}}), 0.5, 0.1);
}

TEST(Quantum, FreeEnergiesFollowTabulatedEntropies) {
    const double thermal = 8.314462618 * 298.15, toMolar = thermal * std::log(24.7896), joules = 2625499.64;
    // Argon and nitrogen have 154.85 and 191.61 J/(mol K) at 1 bar. Nitrogen's symmetry number, 2, is not counted.
    EXPECT_NEAR(joules * thermalCorrection(std::array{18}, Eigen::Vector3d::Zero(), {}, 0, 298.15),
                2.5 * thermal - 298.15 * 154.85 + toMolar, 10);
    EXPECT_NEAR(joules * thermalCorrection(std::array{7, 7}, inBohr({{0, 0, 0}, {0, 0, 1.0977}}),
                                           Eigen::VectorXd::Constant(1, 2330), 0, 298.15),
                2330 * 11.96266 / 2 + 3.5 * thermal - 298.15 * 191.61 + toMolar - thermal * std::log(2), 40);
}

TEST(Quantum, WilsonsMatrixIsTheDerivativeOfTheCoordinates) {
    const Conformers molecule = conformersOf("OC(=O)CC#N", 1);
    const Eigen::VectorXd geometry = inBohr(molecule.positions[0]);
    const Internals internals(molecule.elements, molecule.bonds, geometry);
    std::mt19937 random(1);
    const Eigen::VectorXd step =
        Eigen::VectorXd::NullaryExpr(geometry.size(), [&] { return std::normal_distribution(0.0, 1e-5)(random); });
    const Eigen::VectorXd change =
        internals.difference(internals.at(geometry + step).values, internals.at(geometry - step).values);
    EXPECT_LT((change / 2 - internals.at(geometry).wilson * step).norm(), 1e-6 * change.norm());
}

TEST(Quantum, ATransitionStateHasOneNegativeCurvatureByCentralDifferences) {
    // The first of the example, as another program found it: 28.87 kcal/mol, and 1190i cm⁻¹.
    const Reaction reaction =
        parseReaction("[OH:1][CH2:2][OH:3].[O:4]([H:9])[H:10]>>[O:1]=[CH2:2].[OH:3][H:9].[OH:4][H:10]");
    const WholeReaction whole = wholeReaction(reaction);
    Surface surface(whole.elements, {}, {});
    const std::vector<Saddle> path = findPath(surface, reaction, whole);
    ASSERT_EQ(path.size(), 1);
    EXPECT_NEAR((path[0].point.energy - energyOf("OCO") - energyOf("O")) * kcalPerHartree, 28.87, 1);
    EXPECT_EQ(path[0].valleys[Reactants].bonds, whole.bonds[Reactants]);
    EXPECT_EQ(path[0].valleys[Products].bonds, whole.bonds[Products]);

    const Eigen::VectorXd& top = path[0].point.geometry;
    Eigen::MatrixXd hessian(top.size(), top.size());
    for (int at = 0; at < top.size(); ++at) {
        const Eigen::VectorXd step = 0.003 * Eigen::VectorXd::Unit(top.size(), at);
        hessian.col(at) =
            (surface.at(top + step, Surface::exact).gradient - surface.at(top - step, Surface::exact).gradient) / 0.006;
        for (int other = 0; other < top.size(); ++other)
            hessian(other, at) /= std::sqrt(atomicMass(whole.elements[at / 3]) * atomicMass(whole.elements[other / 3]));
    }
    const Eigen::ArrayXd curvatures = Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(hessian).eigenvalues();
    const Eigen::ArrayXd wavenumbers = 5140.487 * curvatures.sign() * curvatures.abs().sqrt();
    EXPECT_NEAR(path[0].wavenumbers[0], wavenumbers[0], 5);
    EXPECT_GT(wavenumbers[1], -40);
    EXPECT_NEAR(path[0].wavenumbers[1], wavenumbers[7], 10); // After six motions of the whole.
}

TEST(Quantum, AStepwisePathIsFollowedThroughItsIntermediate) {
    // Two enols in one molecule turn into ketones one after the other.
    const QJsonObject both =
        answer({{"reaction", "[CH2:1]=[C:2]([OH:3])[C:4]([OH:5])=[CH2:6]>>[CH3:1][C:2](=[O:3])[C:4](=[O:5])[CH3:6]"}});
    EXPECT_EQ(both["steps"].toInt(), 2) << both["failure"].toString().toStdString();
    EXPECT_GT(both["energy"].toDouble(), energyOf("C=C(O)C(O)=C"));
}

TEST(Quantum, GuessesHaveTheWrittenStereochemistry) {
    const Midway cis(parseReaction("C/C=C\\C.[CH2]>>C[C@H]1C[C@H]1C")),
        trans(parseReaction("C/C=C/C.[CH2]>>C[C@H]1C[C@@H]1C"));
    const WholeReaction whole = wholeReaction(parseReaction("C/C=C\\C.[CH2]>>C[C@H]1C[C@H]1C"));
    const BondLengths held =
        midwayLengths(whole.elements, differingBonds(whole.bonds[Reactants], whole.bonds[Products]));
    for (const auto& [midway, ends] : {std::pair(&cis, 3.1), {&trans, 3.9}}) {
        const std::vector<Positions> guesses = midway->guesses(held, 4, 0);
        ASSERT_FALSE(guesses.empty());
        const Eigen::VectorXd product = inBohr(midway->relaxed(Products, guesses[0]));
        EXPECT_NEAR((product.segment<3>(0) - product.segment<3>(9)).norm() * angstromsPerBohr, ends, 0.25);
    }
}

TEST(Quantum, AFailureIsACauseAndNeverANumber) {
    for (const auto& [key, smiles, cause] : {std::tuple("reaction", "CCO>>C=C", "Unbalanced"),
                                             {"reaction", "[OH-].C>>[OH].C", "charge"},
                                             {"molecule", "[U]", "no parameters"},
                                             {"reaction", "[H][H]>>[H].[H]", ""}}) {
        const QJsonObject result = answer({{key, smiles}});
        EXPECT_FALSE(result.contains("energy")) << smiles;
        EXPECT_THAT(result["failure"].toString().toStdString(), HasSubstr(cause));
    }
}

TEST(WholeReactions, KeepTheOrderOfMapNumbersAndTheSpinOfTheSides) {
    const WholeReaction whole =
        wholeReaction(parseReaction("[H:4][C:2]([H:1])([H:5])[O:3][H:6]>>[H:4][C:2][H:1].[H:5][O:3][H:6]"));
    EXPECT_THAT(whole.elements, ElementsAre(1, 6, 8, 1, 1, 1));
    EXPECT_EQ(differingBonds(whole.bonds[Reactants], whole.bonds[Products]), BondSet({{1, 2}, {1, 4}, {2, 4}}));
    const WholeReaction salt = wholeReaction(parseReaction("[Na+].[Cl-].CBr.O>>CCl.[Br-].[Na+].O"));
    EXPECT_EQ(std::pair(salt.elements.size(), salt.charge), std::pair(std::size_t{6}, -1));
    EXPECT_EQ(whole.species[Products][0].unpaired, 0); // A singlet gives a singlet carbene,
    EXPECT_EQ(wholeReaction(parseReaction("CC>>[CH3].[CH3]")).species[Products][0].unpaired, 1); // or two radicals.
}

} // namespace
} // namespace barrierlab
