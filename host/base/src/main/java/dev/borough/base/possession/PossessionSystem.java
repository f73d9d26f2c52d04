package dev.borough.base.possession;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.possession.CameraTargets;
import dev.borough.api.possession.ControlRotation;
import dev.borough.api.possession.MoveIntent;
import dev.borough.api.possession.PossessedBy;
import dev.borough.api.possession.Possessing;
import dev.borough.api.possession.Possessions;
import dev.borough.api.possession.PovAim;
import dev.borough.api.possession.ViewTarget;
import dev.borough.base.common.Angles;

/** Each frame: lets go of what is gone, copies intent to pawns, and points each player's shot at their pawn. */
final class PossessionSystem implements GameSystem {
    private final Members controllers;
    private final Members pawns;
    private final Lookup<Possessing> possessing;
    private final Lookup<PossessedBy> possessedBy;
    private final Lookup<ViewTarget> views;
    private final Lookup<ControlRotation> aims;
    private final Lookup.Writable<MoveIntent> intents;
    private final Lookup.Writable<CameraTargets> targets;
    private final Lookup.Writable<PovAim> povs;
    private final Singleton.Writable<Possessions> report;

    // These are used again and again, so that the pass makes no garbage.

    private final Possessing link = new Possessing();
    private final PossessedBy backLink = new PossessedBy();
    private final ViewTarget view = new ViewTarget();
    private final ControlRotation aim = new ControlRotation();
    private final MoveIntent intent = new MoveIntent();
    private final CameraTargets target = new CameraTargets();
    private final PovAim pov = new PovAim();
    private final Possessions counts = new Possessions();

    PossessionSystem(SystemSetup setup) {
        controllers = new Members(setup.query()
                .withAny(Possessing.class, ViewTarget.class)
                .with(QueryOption.INCLUDE_DISABLED)
                .build());
        pawns = new Members(setup.query()
                .withAll(PossessedBy.class)
                .with(QueryOption.INCLUDE_DISABLED)
                .build());
        possessing = setup.read(Possessing.class);
        possessedBy = setup.read(PossessedBy.class);
        views = setup.read(ViewTarget.class);
        aims = setup.read(ControlRotation.class);
        intents = setup.write(MoveIntent.class);
        targets = setup.write(CameraTargets.class);
        povs = setup.write(PovAim.class);
        report = setup.writeSingleton(Possessions.class);
    }

    @Override
    public void update(Frame frame) {
        counts.releasedCount = 0;
        for (Entity pawn : pawns.now()) {
            if (!isLinked(possessedBy.get(pawn, backLink).controller, pawn)) Possession.free(pawn, frame.commands());
        }
        for (Entity controller : controllers.now()) {
            Entity pawn = keepPawn(controller, frame);
            if (!pawn.isNone() && intents.has(controller)) copyIntent(controller, pawn, frame.commands());
            if (views.has(controller)) aimShot(views.get(controller, view).shot, controller, pawn);
        }
        report.set(counts);
    }

    private boolean isLinked(Entity controller, Entity pawn) {
        return possessing.has(controller)
                && possessing.get(controller, link).pawn.equals(pawn)
                && possessedBy.has(pawn)
                && possessedBy.get(pawn, backLink).controller.equals(controller);
    }

    /** The controller's pawn, if it still has one. */
    private Entity keepPawn(Entity controller, Frame frame) {
        if (!possessing.has(controller)) return Entity.NONE;
        Entity pawn = possessing.get(controller, link).pawn;
        if (isLinked(controller, pawn)) return pawn;
        frame.commands().remove(controller, Possessing.class);
        if (!frame.exists(pawn)) counts.releasedCount++;
        return Entity.NONE;
    }

    private void copyIntent(Entity controller, Entity pawn, CommandBuffer commands) {
        intents.get(controller, intent);
        if (intents.has(pawn)) intents.set(pawn, intent);
        else commands.add(pawn, intent);
    }

    private void aimShot(Entity shot, Entity controller, Entity pawn) {
        target.follow = pawn;
        target.lookAt = pawn;
        if (targets.has(shot)) targets.set(shot, target);
        if (!povs.has(shot) || !aims.has(controller)) return;
        povs.get(shot, pov);
        aims.get(controller, aim);
        pov.yaw = Math.max(-pov.maxYaw, Math.min(pov.maxYaw, Angles.wrap(aim.yaw)));
        pov.pitch = Math.max(pov.minPitch, Math.min(pov.maxPitch, aim.pitch));
        povs.set(shot, pov);
    }
}
