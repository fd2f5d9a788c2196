#include "core/study/study.h"

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/study/inquiry.h"

#include <algorithm>

namespace barrierlab {

StudyResult Study::run(const PlotInputs& inputs) const {
    Settings settings = inputs.spec.settings;
    settings.insert(usual.begin(), usual.end());
    const Inquiry inquiry(inputs, std::move(settings));
    constexpr int fewestRows = 10;
    if (std::ssize(inquiry.kept) < (slow ? fewestRows : 1))
        throw Error(Text::tr("There are too few reactions for this analysis: %1.").arg(inquiry.kept.size()));
    StudyResult finding = find(inquiry);
    if (const int excluded = inquiry.seen.count(RowState::Excluded); excluded > 0)
        finding.notes << Text::tr("Excluded reactions, which count in no figure here: %1.").arg(excluded);
    finding.notes << describeCorrections(inquiry.scored.project(), inquiry.kept);
    finding.notes.removeAll(QString());
    finding.notes.removeDuplicates();
    finding.figures.back().remarks += (QStringList(finding.verdict) + finding.notes)
                                      << Text::tr("After %1.").arg(source);
    return finding;
}

std::vector<Study> studies() {
    const std::pair<const QString, QString> features("features", usualFeatures.join(u',')), clip("clip", QString());
    const QString kammeraad = "Kammeraad et al., doi:10.1021/acs.jcim.9b00721",
                  jorner = "Jorner et al., doi:10.1039/d0sc04896h";
    return {
        {"feature-sets",
         Text::tr("Feature sets"),
         Text::tr("Each point is the R² of one held-out fold: if random labels do as well as charges, the models "
                  "recognise atom types and learn no physics."),
         featureSetStudy,
         kammeraad,
         {clip}},
        {"lines-and-machines",
         Text::tr("Lines and machines"),
         Text::tr("Lower is better: where a type's line matches the one-hot models, they have learnt no more than its "
                  "Evans-Polanyi relationship."),
         linesAndMachinesStudy,
         kammeraad,
         {clip},
         true},
        {"ranking",
         Text::tr("Ranking"),
         Text::tr("Shorter bars are better, and models whose error bars overlap may differ only by chance."),
         rankingStudy,
         jorner,
         {features, {"models", "lines,linear,ard,forest,svm,gpr"}, {"computed", {}}, clip},
         true},
        {"learning-curves",
         Text::tr("Learning curves"),
         Text::tr(
             "A curve that still falls at its right end would gain from more data; a level one needs better features."),
         learningCurveStudy,
         jorner,
         {features, {"models", "lines,forest,svm,gpr"}}},
        {"importance",
         Text::tr("Importance"),
         Text::tr("The longer its bar, the more the model leans on a feature; features that join left of the dashed "
                  "line say the same, and one stands for all."),
         importanceStudy,
         jorner,
         {features, {"model", "forest"}},
         true},
        {"applicability",
         Text::tr("Applicability"),
         Text::tr("A measure of doubt is useful if its curve rises from left to right, and intervals are honest if "
                  "they follow the diagonal."),
         applicabilityStudy,
         jorner,
         {features},
         true},
        {"map",
         Text::tr("Map"),
         Text::tr("Each point is a reaction, and near points have similar features."),
         mapStudy,
         jorner,
         {features, {"method", "pca"}, {"colour-by", "class"}, {"3d", {}}},
         false,
         false},
        {"summary",
         Text::tr("Dataset"),
         Text::tr(
             "What the data cover: predictions are safest for the barriers, atoms and reactants that are common here."),
         summaryStudy,
         jorner,
         {},
         true,
         false}};
}

std::optional<Study> studyNamed(const QString& key) {
    for (Study& study : studies())
        if (study.key.compare(key, Qt::CaseInsensitive) == 0)
            return std::move(study);
    return std::nullopt;
}

std::vector<Setting> studySettings(const Project* project) {
    decltype(Setting::choices) models, learners, computed{{{}, Text::tr("Automatic")}},
        colours{{"class", Text::tr("Class")}, {"barrier", Text::tr("Barrier")}, {"residual", Text::tr("Residual")}};
    for (const ModelKind kind : allModels()) {
        if (kind >= ModelKind::Lines)
            models.emplace_back(modelKey(kind), modelName(kind));
        if (usesFeatures(kind))
            learners.push_back(models.back());
    }
    for (const Column& column : project ? std::span(project->data->table.columns) : std::span<const Column>())
        if (column.name != project->roles.reaction && column.name != project->roles.barrier) {
            colours.emplace_back(columnPrefix + column.name, column.name);
            if (column.numeric)
                computed.emplace_back(column.name, column.name);
        }
    return {{"method",
             Text::tr("Method"),
             Text::tr("PCA ignores the barrier; PLS followed by UMAP arranges by it"),
             Setting::Choice,
             {{"pca", Text::tr("PCA")}, {"umap", Text::tr("PLS + UMAP")}}},
            {"colour-by", Text::tr("Colour"),
             Text::tr("The class, the barrier, the line's held-out residual, or a column"), Setting::Choice, colours},
            {"features", Text::tr("Features"), Text::tr("What is learnt from, besides the x axis"), Setting::Several,
             featureChoices()},
            {"models", Text::tr("Models"), Text::tr("The models to try"), Setting::Several, models},
            {"model", Text::tr("Model"), Text::tr("The model to question"), Setting::Choice, learners},
            {"computed", Text::tr("Baseline"),
             Text::tr("A column of barriers from a cheaper method, to compare raw and corrected"), Setting::Choice,
             computed},
            {"clip", Text::tr("Clip"), Text::tr("Keep predictions within 0 to 200 kcal/mol"), Setting::Switch},
            {"3d", Text::tr("3D"), Text::tr("Three coordinates in place of two"), Setting::Switch}};
}

} // namespace barrierlab
