package dev.borough.base.possession;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Derived;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query3;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.Camera;
import dev.borough.api.possession.CameraShot;
import dev.borough.api.possession.CameraTargets;
import dev.borough.api.possession.Pawn;
import dev.borough.api.possession.PovAim;
import dev.borough.api.possession.ViewTarget;
import dev.borough.base.common.Angles;

/** Puts each controller's camera where its shot says. When the shot or its target has changed, the camera eases over from where it was. */
public final class CameraSystem implements GameSystem {
    /** How far the camera was from its shot when that last changed. The gap closes while both move on. */
    @Derived
    @Component("camera_blend")
    public static final class Blend {
        public Entity shot = Entity.NONE;
        public Entity follow = Entity.NONE;
        public float seconds;
        public float x;
        public float y;
        public float z;
        public float yaw;
        public float pitch;
        public float fieldOfView;
    }

    private static final float LOWEST = 0.5f;

    private final Query3<ViewTarget, Camera, Blend> controllers;
    private final Lookup<CameraShot> shots;
    private final Lookup<CameraTargets> targets;
    private final Lookup<PovAim> povs;
    private final Lookup<Transform> transforms;
    private final Lookup<Pawn> pawns;
    private final Land land;

    CameraSystem(SystemSetup setup) {
        controllers = setup.query()
                .read(ViewTarget.class)
                .optionalWrite(Camera.class)
                .optionalWrite(Blend.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        shots = setup.read(CameraShot.class);
        targets = setup.read(CameraTargets.class);
        povs = setup.read(PovAim.class);
        transforms = setup.read(Transform.class);
        pawns = setup.read(Pawn.class);
        land = setup.land();
        setup.requireForUpdate(controllers);
    }

    @Override
    public void update(Frame frame) {
        controllers.forEach((controller, view, camera, blend) -> {
            if (camera != null && blend != null) {
                film(view.shot, camera, blend, frame.deltaTime());
            } else {
                // No save keeps them.
                frame.commands().add(controller, Camera.class);
                frame.commands().add(controller, Blend.class);
            }
        });
    }

    private void film(Entity entity, Camera camera, Blend blend, float seconds) {
        CameraTargets target = targets.has(entity) && shots.has(entity) ? targets.get(entity) : new CameraTargets();
        camera.isFollowing = transforms.has(target.follow);
        if (!camera.isFollowing) {
            blend.follow = Entity.NONE;
            return;
        }
        CameraShot shot = shots.get(entity);
        Camera wanted = povs.has(entity) ? fromEyes(target.follow, povs.get(entity)) : fromBehind(target, shot);
        if (!blend.shot.equals(entity) || !blend.follow.equals(target.follow)) {
            blend.shot = entity;
            blend.follow = target.follow;
            start(blend, camera.fieldOfView > 0 ? camera : wanted, wanted);
            blend.fieldOfView = camera.fieldOfView > 0 ? camera.fieldOfView - shot.fieldOfView : 0;
        }
        blend.seconds += seconds;
        float done = blend.seconds < shot.blendSeconds ? blend.seconds / shot.blendSeconds : 1;
        float gap = 1 - done * done * (3 - 2 * done);
        camera.x = wanted.x + gap * blend.x;
        camera.z = wanted.z + gap * blend.z;
        camera.y = Math.max(wanted.y + gap * blend.y, land.heightAt(camera.x, camera.z) + LOWEST);
        camera.yaw = Angles.wrap(wanted.yaw + gap * blend.yaw);
        camera.pitch = wanted.pitch + gap * blend.pitch;
        camera.fieldOfView = shot.fieldOfView + gap * blend.fieldOfView;
    }

    private static void start(Blend blend, Camera from, Camera to) {
        blend.seconds = 0;
        blend.x = from.x - to.x;
        blend.y = from.y - to.y;
        blend.z = from.z - to.z;
        blend.yaw = Angles.wrap(from.yaw - to.yaw);
        blend.pitch = from.pitch - to.pitch;
    }

    private Camera fromEyes(Entity follow, PovAim aim) {
        Transform eyes = eyesOf(follow);
        Camera camera = new Camera();
        camera.x = eyes.x;
        camera.y = eyes.y;
        camera.z = eyes.z;
        camera.yaw = aim.yaw + (pawns.has(follow) && pawns.get(follow).walks ? 0 : eyes.yaw);
        camera.pitch = aim.pitch;
        return camera;
    }

    private Camera fromBehind(CameraTargets target, CameraShot shot) {
        Transform lead = transforms.get(target.follow);
        Transform seen = eyesOf(transforms.has(target.lookAt) ? target.lookAt : target.follow);
        Camera camera = new Camera();
        camera.x = lead.x - Angles.sin(lead.yaw) * shot.distance;
        camera.y = lead.y + shot.height;
        camera.z = lead.z - Angles.cos(lead.yaw) * shot.distance;
        camera.yaw = Angles.yawOf(seen.x - camera.x, seen.z - camera.z);
        camera.pitch = Angles.yawOf(seen.y - camera.y, (float) Math.hypot(seen.x - camera.x, seen.z - camera.z));
        return camera;
    }

    private Transform eyesOf(Entity object) {
        Transform at = transforms.get(object);
        if (pawns.has(object)) at.y += pawns.get(object).eyeHeight;
        return at;
    }
}
