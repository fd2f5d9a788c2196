#include "core/study/inquiry.h"

#include "core/base/text.h"
#include "core/chem/bond_features.h"

#include <ranges>

namespace barrierlab {

Inquiry::Inquiry(const PlotInputs& inputs, Settings settings)
    : analysis(inputs.analysis), scored(analysis.scored()), seen(scored.seen()), kept(seen.keptOf(seen.usableRows())),
      scheme(inputs.folds), progress(inputs.progress), settings_(std::move(settings)) {}

Learning Inquiry::learning() const {
    return {settings_.contains("features") ? featuresNamed(setting("features")) : usualFeatures,
            !setting("clip").isEmpty(), setting("computed")};
}

Round Inquiry::round() const {
    return {scheme, std::make_shared<const Folds>(makeFolds(scored, scheme))};
}

Round Inquiry::compare(std::vector<ModelKind> models, Learning learning, QStringList& notes,
                       const Progress& part) const {
    Comparison result = compareModels(
        scored, {.models = std::move(models), .scheme = scheme, .learning = std::move(learning), .withUnseen = false},
        part);
    notes += result.notes;
    for (const ModelKind kind : std::views::keys(result.main.trials))
        notes << explainModel(kind);
    return std::move(result.main);
}

StoredTrials::Numbers Inquiry::remembered(const QString& name,
                                          const std::function<StoredTrials::Numbers()>& compute) const {
    const Round unfolded{{.seed = scheme.seed}, std::make_shared<const Folds>()};
    return StoredTrials(scored, unfolded, learning()).remembered(name, compute);
}

QString Inquiry::pooledAlike() const {
    const Classes types = scored.unsplit();
    std::map<std::vector<std::vector<Hash>>, const ReactionClass*> first;
    for (const ReactionClass* type : types.leaves())
        if (type->fit().size() >= fewestForOwnLine) {
            const Reaction& reaction = *scored.project().data->structures[type->rows[0]].reaction;
            if (const auto [larger, isNew] = first.try_emplace(hashesOf({pooledTypes(reaction)}), type); !isNew)
                return u' ' +
                       Text::tr(
                           "Pooled atom types cannot tell \"%1\" from \"%2\", which change the same kinds of bonds.")
                           .arg(types.name(*larger->second), types.name(*type));
        }
    return {};
}

QString Inquiry::features() const {
    return scored.project().roles.reaction.isEmpty() ? Text::tr("the input columns")
                                                     : describeFeatures(learning().features);
}

QString Inquiry::basis() const {
    return QStringLiteral("n = %1; %2").arg(QString::number(kept.size()), describeScheme(scheme)) +
           (learning().clips ? "; " + Text::tr("predictions clipped to 0–200 kcal/mol") : QString());
}

} // namespace barrierlab
