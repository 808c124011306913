// What the save holds of the player, with the means to take it away or to wipe it.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class HistoryScene final : public Screen {
public:
    explicit HistoryScene(const Context& cabinet);

    std::string_view name() const override { return "history"; }
    void handle(const Input& input) override {
        input.action == Action::Back ? context.go_back() : menu_.handle(input);
    }
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    const ExportStatus& status() const { return context.session.exporter().status(); }
    void draw_holdings(Canvas& canvas) const;
    void draw_export(Canvas& canvas, Rect card) const;

    Menu menu_;
    ExportStatus::Stage stage_;
    float grown_ = 0;
    float seconds_ = 0;
};

}  // namespace sg
