// How a couch bout went, with a rematch one press away.
#pragma once

#include "core/versus/verdict.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/couch/live_couch.hpp"

namespace sg {

class CouchResultScene final : public Screen {
public:
    CouchResultScene(const Context& ctx, LiveCouch& couch);

    std::string_view name() const override { return "couch_result"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "hint.select"}}; }
    void handle(const Input& input) override { menu_.handle(input); }
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items() const;

    LiveCouch& couch_;
    Bout bout_;
    Verdict verdict_;
    Menu menu_;
};

}  // namespace sg
