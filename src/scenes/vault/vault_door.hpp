// The safe's animated door, used in Vault, in the race and in Gauntlet.
#pragma once

#include "engine/scene.hpp"
#include "scenes/vault/vault_art.hpp"

namespace sg {

class VaultDoor final : public Actor {
public:
    explicit VaultDoor(Scene& scene, bool open = false) : Actor(scene), opened_(open ? 1 : 0) {}

    std::string_view name() const override { return "door"; }
    Rect bounds(const Look& look) const override {
        return shaken().place(door_swing(opened_).place(safe_door, look), look);
    }

    void drop_tumbler() { tweens().move("tumbler", tumbler_, {.seconds = 0.3F, .curve = ease::overshoot}); }
    void swing_open() { tweens().move("swing", opened_, {.seconds = 0.9F, .curve = ease::in_out}); }
    void shake() {
        tweens().move("shake", shake_, {.from = 1, .to = 0, .seconds = 0.5F, .curve = ease::linear});
    }
    void shut() { opened_ = 0; }
    bool fully_open() const { return opened_ >= 1; }

    void draw(Canvas& canvas, const VaultView& view, SafeLook look) const {
        look.last_tumbler = tumbler_;
        look.opened = opened_;
        const Layer layer(canvas, shaken());
        draw_safe(canvas, view, look);
    }

private:
    Transform shaken() const { return {.offset = {10 * shake_ * std::sin(shake_ * 50), 0}}; }

    float opened_;
    float tumbler_ = 1;
    float shake_ = 0;
};

}  // namespace sg
