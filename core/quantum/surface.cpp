#include "core/quantum/surface.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <tblite.h>

namespace barrierlab {

Eigen::VectorXd inBohr(const Positions& positions) {
    Eigen::VectorXd geometry(3 * positions.size());
    for (std::size_t atom = 0; atom < positions.size(); ++atom)
        geometry.segment<3>(3 * atom) = Eigen::Vector3d::Map(positions[atom].data()) / angstromsPerBohr;
    return geometry;
}

Positions inAngstroms(const Eigen::VectorXd& geometry) {
    Positions positions(geometry.size() / 3);
    for (std::size_t atom = 0; atom < positions.size(); ++atom)
        Eigen::Vector3d::Map(positions[atom].data()) = geometry.segment<3>(3 * atom) * angstromsPerBohr;
    return positions;
}

double stretchOf(AtomPair atoms, std::span<const int> elements, const Eigen::VectorXd& geometry) {
    const auto [a, b] = atoms;
    return (geometry.segment<3>(3L * a) - geometry.segment<3>(3L * b)).norm() * angstromsPerBohr /
           bondLength(elements[a], elements[b]);
}

struct Surface::Handles {
    Handles() { tblite_set_context_verbosity(context, 0); }
    ~Handles() {
        tblite_delete_result(&result);
        tblite_delete_calculator(&calculator);
        tblite_delete_structure(&structure);
        tblite_delete_context(&context);
        tblite_delete_error(&error);
    }
    Q_DISABLE_COPY_MOVE(Handles)

    /// Going on after a failure can crash, so this follows every call that can fail.
    void check() const {
        std::array<char, 512> message{};
        const int size = message.size() - 1;
        if (tblite_check_context(context))
            tblite_get_context_error(context, message.data(), &size);
        else if (tblite_check_error(error))
            tblite_get_error(error, message.data(), &size);
        else
            return;
        throw Error(Text::tr("GFN2-xTB failed: %1.").arg(QString::fromLatin1(message.data()).trimmed()));
    }

    tblite_error error = tblite_new_error();
    tblite_context context = tblite_new_context();
    tblite_result result = tblite_new_result();
    tblite_structure structure = nullptr;
    tblite_calculator calculator = nullptr;
};

Surface::Surface(std::vector<int> elements, Electrons electrons, Continuum solvent)
    : elements_(std::move(elements)), electrons_(electrons), solvent_(std::move(solvent)) {
    constexpr int radon = 86;
    for (const int element : elements_)
        if (element < 1 || element > radon)
            throw Error(Text::tr("GFN2-xTB has no parameters for %1.").arg(elementSymbol(element)));
}

Surface::~Surface() = default;

void Surface::start(const Eigen::VectorXd& geometry) {
    tblite_ = std::make_unique<Handles>();
    auto& [error, context, result, structure, calculator] = *tblite_;
    const double charge = electrons_.charge;
    structure = tblite_new_structure(error, elements_.size(), elements_.data(), geometry.data(), &charge,
                                     &electrons_.unpaired, nullptr, nullptr);
    tblite_->check();
    calculator = tblite_new_gfn2_calculator(context, structure, nullptr);
    tblite_->check();
    tblite_set_calculator_max_iter(context, calculator, 120);
    if (solvent_.permittivity == 1)
        return;
    tblite_container solvation =
        solvent_.name.empty() ? tblite_new_gb_solvation_epsilon(error, structure, solvent_.permittivity,
                                                                tblite_solvation_gbe, tblite_born_p16)
                              : tblite_new_alpb_solvation_solvent(error, structure, solvent_.name.data(),
                                                                  tblite_solvation_alpb_gfn2, tblite_state_gsolv);
    tblite_->check();
    tblite_calculator_push_back(context, calculator, &solvation);
    tblite_->check();
}

Surface::Point Surface::at(const Eigen::VectorXd& geometry, double accuracy) {
    ++calculations_;
    try {
        if (!tblite_)
            start(geometry);
        auto& [error, context, result, structure, calculator] = *tblite_;
        tblite_update_structure_geometry(error, structure, geometry.data(), nullptr);
        tblite_->check();
        tblite_set_calculator_accuracy(context, calculator, accuracy);
        tblite_get_singlepoint(context, structure, calculator, result);
        tblite_->check();
        Point point{last_ = geometry, Eigen::VectorXd(geometry.size())};
        tblite_get_result_energy(error, result, &point.energy);
        tblite_get_result_gradient(error, result, point.gradient.data());
        tblite_->check();
        if (!point.gradient.allFinite())
            throw Error(Text::tr("GFN2-xTB failed: %1.").arg("NaN"));
        return point;
    } catch (const Error&) {
        tblite_.reset();
        throw;
    }
}

std::vector<double> Surface::charges() const {
    std::vector<double> charges(elements_.size());
    tblite_get_result_charges(tblite_->error, tblite_->result, charges.data());
    tblite_->check();
    return charges;
}

Eigen::MatrixXd Surface::bondOrders() const {
    const Eigen::Index count = std::ssize(elements_);
    Eigen::MatrixXd orders(count, 2 * count); // With room for a second spin.
    tblite_get_result_bond_orders(tblite_->error, tblite_->result, orders.data());
    tblite_->check();
    return orders.leftCols(count);
}

BondSet Surface::bonds() const {
    const Eigen::MatrixXd orders = bondOrders();
    BondSet bonds;
    for (int a = 0; a < orders.rows(); ++a)
        for (int b = a + 1; b < orders.rows(); ++b)
            if (orders(a, b) > 0.45 && stretchOf({a, b}, elements_, last_) < 1.35)
                bonds.emplace(a, b);
    return bonds;
}

} // namespace barrierlab
