package dev.borough.base.traffic;

import dev.borough.api.base.Waypoint;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.Pawn;
import java.util.ArrayList;
import java.util.List;

/** Lays out a journey there and back: from door to kerb, along the right-hand lane or pavement, and to the other door. */
final class Round {
    private static final float DOOR_SPEED = 4;
    private static final float WIDEST_LANE = 2.2f;

    /** A point of the centre line, with the road that leads to it. */
    private record Bend(Junction at, float speed, float width) {}

    private final List<Bend> line = new ArrayList<>();
    private final Pawn pawn;

    Round(Pawn pawn) {
        this.pawn = pawn;
    }

    /** A point that turns out to be on the straight way to the next, or on a step back and forth, is left out. */
    void add(Junction next, float speed, float width) {
        for (int last; (last = line.size() - 1) > 0 && isNeedless(line.get(last - 1).at, line.get(last).at, next); )
            line.remove(last);
        if (line.isEmpty() || line.get(line.size() - 1).at.distanceTo(next.x, next.z) > 1)
            line.add(new Bend(next, speed, width));
    }

    private static boolean isNeedless(Junction before, Junction point, Junction after) {
        float length = before.distanceTo(after.x, after.z);
        float aside =
                ((after.x - before.x) * (point.z - before.z) - (after.z - before.z) * (point.x - before.x)) / length;
        float share = Math.min(1, before.distanceTo(point.x, point.z) / length);
        return Math.abs(aside) < 0.3f && Math.abs(before.y + share * (after.y - before.y) - point.y) < 0.2f;
    }

    List<Waypoint> between(Transform from, Transform to, float staySeconds) {
        List<Waypoint> points = new ArrayList<>();
        for (int i = 0; i < line.size(); i++) points.add(lane(i, 1));
        stop(to, staySeconds, points);
        for (int i = line.size() - 1; i >= 0; i--) points.add(lane(i, -1));
        stop(from, staySeconds, points);
        return points;
    }

    /** @param step 1 on the way there, and -1 on the way back */
    private Waypoint lane(int index, int step) {
        Junction here = line.get(index).at;
        Bend behind = bend(index - step);
        Junction ahead = bend(index + step).at;
        float in = Math.max(1e-3f, here.distanceTo(behind.at.x, behind.at.z));
        float out = Math.max(1e-3f, here.distanceTo(ahead.x, ahead.z));
        float dx = (here.x - behind.at.x) / in + (ahead.x - here.x) / out;
        float dz = (here.z - behind.at.z) / in + (ahead.z - here.z) / out;
        Bend road = step > 0 ? line.get(index) : behind;
        float offset = pawn.walks ? road.width / 2 + 0.8f : Math.min(WIDEST_LANE, road.width / 4);
        // At a corner the lane's own corner lies further out than the lane does.
        float mitre = offset * (behind.at == here || ahead == here ? 1 : 2) / Math.max(1, dx * dx + dz * dz);
        return point(here.x + dz * mitre, here.y, here.z - dx * mitre, behind.at == here ? DOOR_SPEED : road.speed);
    }

    private Bend bend(int index) {
        return line.get(Math.max(0, Math.min(index, line.size() - 1)));
    }

    private void stop(Transform door, float seconds, List<Waypoint> points) {
        points.add(point(door.x, door.y, door.z, DOOR_SPEED));
        Waypoint stay = point(door.x, door.y, door.z, DOOR_SPEED);
        stay.delay = seconds;
        points.add(stay);
    }

    private Waypoint point(float x, float y, float z, float speed) {
        Waypoint point = new Waypoint();
        point.x = x;
        point.y = y;
        point.z = z;
        point.speed = Math.min(speed, pawn.topSpeed);
        return point;
    }
}
