// The open scenes, and the slides and fades between them.
#pragma once

#include <memory>
#include <vector>

#include "engine/scene.hpp"

namespace sg {

// A closed scene is destroyed only after it has faded out, so a scene may close itself from any of its
// methods.
class SceneStack {
public:
    void push(std::unique_ptr<Scene> scene);
    void pop();
    void clear();

    // Returns the scene that gets input, even if it is still sliding in. Null if none is open.
    Scene* top() const;
    // Returns the open scenes, top first, without those that are fading out.
    std::vector<const Scene*> open_scenes() const;
    // Advances one step. `pace` scales the speed of animation, but not of a scene's `update`.
    void step(float pace = 1);
    void draw(Canvas& canvas) const;
    // Describes the open scenes, top first.
    std::vector<SceneInfo> inspect(const Look& look) const;

private:
    struct Entry {
        std::unique_ptr<Scene> scene;
        float presence = 0;  // 0 is invisible, 1 is fully visible
        bool leaving = false;
        bool covered = false;

        Transform transition() const;
    };

    void animate();
    void fade();

    std::vector<Entry> entries_;
    float animation_owed_ = 0;  // animation steps that are due but not yet run
};

}  // namespace sg
