#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include "graph/controls/controls.hpp"

namespace gridbox::graph {

/// Glides the camera to a home view that changes. It waits while the player is in the middle of a
/// gesture. After the player zooms, it stops until the camera is centred again. A pan may be a drag
/// that missed its struct, so it stops the glide only until the home view next changes.
class CameraFollower {
public:
  /// Follows again if the camera shows the home view. At first, the same zoom is enough.
  void notice(Controls& controls, const ModeControlOptions& options) {
    const Camera home = home_view(controls, options);
    if (left_at_ ? is_same(controls.camera, home) : controls.camera.zoom == home.zoom) {
      left_at_ = home;
    }
  }

  /// Moves the camera for the game time that has passed since the last call.
  void follow(Controls& controls, const ModeControlOptions& options, std::int64_t now_ms) {
    const auto elapsed = static_cast<double>(now_ms - std::exchange(last_ms_, now_ms));
    Camera& camera = controls.camera;
    const Camera target = home_view(controls, options);
    const bool is_new_target = !is_same(target, std::exchange(last_target_, target));
    if (!left_at_ || camera.zoom != left_at_->zoom) return;
    if (camera.center != left_at_->center && !is_new_target) return;

    if (!controls.pointer.is_down()) {
      const bool is_close = distance(camera.center, target.center) < kCloseEnough &&
                            std::abs(camera.zoom - target.zoom) < kCloseEnough;
      const double share = is_close ? 1 : std::clamp(elapsed / kGlideMs, 0.0, 1.0);
      camera.center = {.x = std::lerp(camera.center.x, target.center.x, share),
                       .y = std::lerp(camera.center.y, target.center.y, share)};
      camera.zoom = std::lerp(camera.zoom, target.zoom, share);
    }
    left_at_ = camera;
  }

private:
  static constexpr double kGlideMs = 1200;
  static constexpr double kCloseEnough = 0.01;

  static Camera home_view(Controls& controls, const ModeControlOptions& options) {
    const Camera before = controls.camera;
    controls.center(options);
    return std::exchange(controls.camera, before);
  }

  static bool is_same(const Camera& a, const Camera& b) {
    return a.center == b.center && a.zoom == b.zoom;
  }

  std::optional<Camera> left_at_;  ///< Where this follower last left the camera.
  Camera last_target_;
  std::int64_t last_ms_ = 0;
};

}  // namespace gridbox::graph
