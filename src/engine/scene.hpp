// The base class of a scene, which takes input, updates in fixed steps, and draws.
#pragma once

#include <string_view>

#include "engine/canvas.hpp"
#include "engine/entity.hpp"
#include "engine/input/input.hpp"
#include "engine/tween.hpp"

namespace sg {

class Scene {
public:
    virtual ~Scene() = default;

    virtual std::string_view name() const = 0;
    virtual InputMode controls() const { return InputMode::Menu; }
    // True if the scene below this one stays visible.
    virtual bool is_dialog() const { return false; }

    virtual void handle(const Input& input) = 0;
    // Called at each step while the scene is on top.
    virtual void update() {}
    // Called at each step while the scene is visible, even under a dialog.
    virtual void animate() {}
    virtual void draw(Canvas& canvas) const = 0;

    // Returns the scene's tweens. Stepping or finishing them also steps or finishes its actors' tweens.
    Tweens& tweens() { return tweens_; }
    Entities& entities() { return entities_; }

protected:
    // Returns 1 while the scene is on top, fading to 0 under a dialog. Use it to hide controls behind the
    // dialog.
    float attention() const { return attention_.value(); }
    // True once the scene is closed and is fading out. It must not consume events then: the next scene needs
    // them.
    bool closed() const { return closed_; }

private:
    friend class SceneStack;
    Glide attention_{1};
    bool closed_ = false;
    Tweens tweens_;
    Entities entities_;
};

// An entity that is a member of its scene, such as the hands. The scene decides when to draw it.
class Actor : public Entity {
protected:
    explicit Actor(Scene& scene) {
        scene.entities().add_actor(*this);
        scene.tweens().drive(tweens());
    }
};

}  // namespace sg
