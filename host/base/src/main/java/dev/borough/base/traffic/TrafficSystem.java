package dev.borough.base.traffic;

import dev.borough.api.base.Motion;
import dev.borough.api.base.Waypoint;
import dev.borough.api.ecs.Buffer;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Each;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;
import dev.borough.base.common.Angles;
import dev.borough.base.common.Handles;

/** Moves everything that has waypoints. The few that have ended a leg are dealt with apart, so that the loop over all has no branch. */
public final class TrafficSystem implements GameSystem {
    private final Query2<Motion, Transform> moving;
    private final Lookup.Writable<Motion> motions;
    private final Lookup.Writable<Transform> transforms;
    private final BufferLookup<Waypoint> rounds;

    private final Handles arrived = new Handles();
    private final Each.Of3<Entity, Motion, Transform> noteArrival = (entity, leg, place) -> {
        if (leg.ticksLeft <= 0) arrived.add(entity.handle());
    };
    private final Motion motion = new Motion();
    private final Transform at = new Transform();
    private final Waypoint goal = new Waypoint();

    public TrafficSystem(SystemSetup setup) {
        moving = setup.query()
                .write(Motion.class)
                .write(Transform.class)
                .withAll(Waypoint.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        motions = setup.write(Motion.class);
        transforms = setup.write(Transform.class);
        rounds = setup.readBuffer(Waypoint.class);
        setup.requireForUpdate(moving);
    }

    @Override
    public void update(Frame frame) {
        arrived.resetFor(moving);
        moving.forEach(noteArrival);
        for (int i = 0; i < arrived.size(); i++) startLeg(i, frame.deltaTime());
        moving.forEach((leg, place) -> {
            place.x += leg.dx;
            place.y += leg.dy;
            place.z += leg.dz;
            leg.ticksLeft--;
        });
    }

    private void startLeg(int arrival, float tickSeconds) {
        Entity entity = arrived.get(arrival);
        Buffer<Waypoint> round = rounds.of(entity);
        int size = round.size();
        if (size == 0) return;
        int index = Math.floorMod(motions.get(entity, motion).next, size);
        round.get(index, goal);
        transforms.get(entity, at);
        float dx = goal.x - at.x;
        float dz = goal.z - at.z;
        float metres = (float) Math.sqrt(dx * dx + dz * dz);
        motion.next = index + 1;
        motion.ticksLeft = Math.max(1, (int) ((metres / goal.speed + goal.delay) / tickSeconds));
        motion.dx = dx / motion.ticksLeft;
        motion.dy = (goal.y - at.y) / motion.ticksLeft;
        motion.dz = dz / motion.ticksLeft;
        motions.set(entity, motion);
        if (metres < 0.5f) return;
        at.yaw = Angles.yawOf(dx, dz);
        transforms.set(entity, at);
    }
}
