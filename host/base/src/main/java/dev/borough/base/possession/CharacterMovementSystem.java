package dev.borough.base.possession;

import dev.borough.api.base.Clearance;
import dev.borough.api.base.Motion;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Query5;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.MoveIntent;
import dev.borough.api.possession.Pawn;
import dev.borough.api.possession.PossessedBy;
import dev.borough.base.common.Angles;
import dev.borough.base.site.Sites;

/** Moves possessed pawns by their intent. Buildings, water and the edge of the map stop them. */
final class CharacterMovementSystem implements GameSystem {
    /** Below this many metres a second, a vehicle turns less. */
    private static final float FULL_LOCK_SPEED = 5;

    private final Query5<Transform, Pawn, MoveIntent, PrefabRef, Motion> pawns;
    private final Land land;
    private final Clearance clearance;

    CharacterMovementSystem(SystemSetup setup) {
        pawns = setup.query()
                .write(Transform.class)
                .write(Pawn.class)
                .read(MoveIntent.class)
                .read(PrefabRef.class)
                .optionalWrite(Motion.class)
                .withAll(PossessedBy.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        land = setup.land();
        clearance = new Sites(setup);
        setup.requireForUpdate(pawns);
    }

    @Override
    public void update(Frame frame) {
        float seconds = frame.deltaTime();
        pawns.forEach((at, pawn, intent, ref, motion) -> {
            // Once it is released, it starts a new leg from wherever it was left.
            if (motion != null) motion.ticksLeft = 0;
            float heading = pawn.walks ? walk(at, pawn, intent, seconds) : drive(at, pawn, intent, seconds);
            if (pawn.speed != 0) advance(at, pawn, ref.prefab, heading, pawn.speed * seconds);
        });
    }

    private static float walk(Transform at, Pawn pawn, MoveIntent intent, float seconds) {
        at.yaw = intent.yaw;
        accelerate(pawn, intent, Math.min(1, (float) Math.hypot(intent.forward, intent.right)), seconds);
        return at.yaw + Angles.yawOf(intent.right, intent.forward);
    }

    private static float drive(Transform at, Pawn pawn, MoveIntent intent, float seconds) {
        accelerate(pawn, intent, intent.forward < 0 ? intent.forward / 3 : intent.forward, seconds);
        at.yaw = Angles.wrap(at.yaw
                + intent.right * pawn.turnRate * seconds * Math.max(-1, Math.min(1, pawn.speed / FULL_LOCK_SPEED)));
        return at.yaw;
    }

    private static void accelerate(Pawn pawn, MoveIntent intent, float throttle, float seconds) {
        boolean brakes = (intent.buttons & MoveIntent.BRAKE) != 0;
        float wanted = brakes ? 0 : throttle * pawn.topSpeed * ((intent.buttons & MoveIntent.HURRY) != 0 ? 2 : 1);
        float most = pawn.acceleration * seconds * (brakes ? 3 : 1);
        pawn.speed += Math.max(-most, Math.min(most, wanted - pawn.speed));
    }

    /** One that is already somewhere it should not be may always move, so that it can get out. */
    private void advance(Transform at, Pawn pawn, Entity prefab, float heading, float metres) {
        float x = at.x + Angles.sin(heading) * metres;
        float z = at.z + Angles.cos(heading) * metres;
        if (clearance.obstacle(prefab, x, z, 0) != null && clearance.obstacle(prefab, at.x, at.z, 0) == null) {
            pawn.speed = 0;
            return;
        }
        at.x = x;
        at.y = land.heightAt(x, z);
        at.z = z;
    }
}
