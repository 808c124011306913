// Wraps an opponent that cannot forget, and limits how many rounds it knows.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/opponents/opponent.hpp"

namespace sg {

class ShortMemory final : public Opponent {
public:
    using Make = std::function<std::unique_ptr<Opponent>()>;

    ShortMemory(Make make, int limit) : make_(std::move(make)), limit_(limit), inner_(make_()) {}

    Throw choose(Rng& rng) const override { return inner_->choose(rng); }
    void observe(Exchange throws) override;
    std::optional<Reading> explain(Throw chosen) const override { return inner_->explain(chosen); }
    bool is_sure(int right_calls) const override { return inner_->is_sure(right_calls); }

private:
    Make make_;
    int limit_;
    std::unique_ptr<Opponent> inner_;
    std::vector<Exchange> known_;
};

}  // namespace sg
