#include "core/analysis/comparison.h"

#include "core/analysis/new_reactions.h"
#include "core/analysis/row_query.h"
#include "core/chem/identity.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>
#include <set>

namespace barrierlab {

TEST(Models, NeverSeeTheBarriersThatTheyAreScoredOn) {
    const Classes classes(splitType(exampleProject(), roh, "ring-opened<=4"));
    const Fold fold = makeFolds(classes, {.count = 2}).folds[0];
    Observations spoiled = classes.seen();
    for (const int row : fold.heldOut)
        spoiled.y[row] += 1000;
    const Learning learning{.computed = classes.project().roles.energy};
    const Models honest(classes, 0, learning), tempted({classes, spoiled}, 0, learning);
    for (const ModelKind kind : allModels()) {
        const auto first = honest.model(kind)(fold.training, fold.heldOut, {}),
                   second = tempted.model(kind)(fold.training, fold.heldOut, {});
        for (std::size_t at = 0; at < first.size(); ++at)
            ASSERT_EQ(std::fmax(first[at].value, first[at].upper), std::fmax(second[at].value, second[at].upper))
                << modelKey(kind).toStdString();
    }
}

TEST(Models, LinesWithOneRowAFoldGiveTheLeaveOneOutError) {
    const Classes classes(exampleProject());
    const Comparison result = compareModels(classes, {{ModelKind::Lines}, {FoldScheme::ByColumn, 392, "id"}});
    EXPECT_NEAR(scoreTrial(result.main, ModelKind::Lines, classes.seen(), typeNamed(classes, roh).rows).rmse, 3.0246,
                5e-5);
}

TEST(Folds, HoldOutWhatTheySay) {
    const QByteArray reverse = "R0,x,[CH3:1][CH:2]=[O:3]>>[CH2:1]=[CH:2][OH:3],1,1,1\nR0,x," + tautomerism + ",1,1,1\n";
    const Classes classes(projectFrom(readFile(fixture("example.csv")) + reverse));
    const auto reaction = [&](int row) -> const Reaction& { return *classes.project().data->structures[row].reaction; };
    for (const auto kind : {FoldScheme::Random, FoldScheme::Reactant, FoldScheme::Type, FoldScheme::Scaffold}) {
        std::vector<int> scored;
        for (const Fold& fold : makeFolds(classes, {kind}).folds) {
            std::set<Hash> identities, molecules, types;
            for (const int row : fold.training) {
                identities.insert(reactionIdentity(reaction(row)));
                types.insert(classes.project().data->structures[row].types[1]);
                for (const MoleculeIdentity& molecule : moleculeIdentities(reaction(row)))
                    molecules.insert(molecule.hash);
            }
            for (const int row : fold.heldOut) {
                scored.push_back(row);
                EXPECT_FALSE(identities.contains(reactionIdentity(reaction(row))));
                EXPECT_FALSE(kind == FoldScheme::Type &&
                             types.contains(classes.project().data->structures[row].types[1]));
                EXPECT_FALSE(kind == FoldScheme::Reactant &&
                             std::ranges::all_of(moleculeIdentities(reaction(row)),
                                                 [&](const auto& one) { return molecules.contains(one.hash); }));
            }
        }
        EXPECT_THAT(scored, testing::UnorderedElementsAreArray(classes.seen().usableRows()));
    }
}

TEST(NewReactions, AreClassifiedAndConvertedLikeTheProjectsOwn) {
    const Classes classes(splitType(exampleProject(), roh, "ring-opened<=4"));
    const QByteArray smiles =
        classes.project().column("reaction")->cells[typeNamed(classes, roh).parts[0].rows[0]].toUtf8();
    const NewReactions added =
        addNewReactions(classes, parseTable("SMILES;dE (kJ/mol)\n" + smiles + ";41,84\nC1>>C;1\n" + smiles + ";\n"));
    ASSERT_EQ(added.queries.size(), 1);
    EXPECT_FALSE(added.problems[1].isEmpty() || added.problems[2].isEmpty());
    EXPECT_NEAR(Models(added.classes, 0).model(ModelKind::OwnSplits)(added.training, added.queries, {})[0].value,
                typeNamed(classes, roh).parts[0].fit().line.line().at(10), 1e-9);
    EXPECT_THROW(addNewReactions(classes, parseTable("smiles,other\n" + smiles + ",1\n")), Error);
}

TEST(RowQuery, FiltersAndSorts) {
    const Classes classes(exampleProject());
    const Field barrier{Field::Read, classes.project().roles.barrier};
    const auto rows =
        queryRows(classes, classes.seen().usableRows(),
                  {.text = "DIELS", .ranged = barrier, .low = 10, .sortedBy = barrier, .descending = true});
    EXPECT_EQ(std::ssize(rows), std::ranges::count_if(typeNamed(classes, "Diels-Alder").rows,
                                                      [&](int row) { return classes.seen().y[row] >= 10; }));
    EXPECT_TRUE(std::ranges::is_sorted(rows, std::greater(), [&](int row) { return classes.seen().y[row]; }));
    EXPECT_EQ(queryRows(classes, typeNamed(classes, roh).rows, {.substructure = "[O;r4]"}).size(),
              34); // By RDKit in Python.
}

} // namespace barrierlab
