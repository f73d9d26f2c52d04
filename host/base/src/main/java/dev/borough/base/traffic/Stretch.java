package dev.borough.base.traffic;

import dev.borough.api.ecs.Land;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A short, straight piece of a road, and the junctions that other roads cut into it. */
final class Stretch {
    final Junction start;
    final Junction end;
    final float speed;
    final float width;
    private final List<Junction> cuts = new ArrayList<>();

    Stretch(Junction start, Junction end, float speed, float width) {
        this.start = start;
        this.end = end;
        this.speed = speed;
        this.width = width;
    }

    /** From 0 to 1: how far along it is nearest to a point. */
    float nearest(float x, float z) {
        float dx = end.x - start.x;
        float dz = end.z - start.z;
        return Math.max(0, Math.min(1, ((x - start.x) * dx + (z - start.z) * dz) / (dx * dx + dz * dz)));
    }

    float distanceTo(float x, float z) {
        float share = nearest(x, z);
        return start.distanceTo(x - share * (end.x - start.x), z - share * (end.z - start.z));
    }

    Junction at(float share, Land land) {
        return new Junction(start.x + share * (end.x - start.x), start.z + share * (end.z - start.z), land);
    }

    /** Makes a junction where the two cross, if they do. */
    void cross(Stretch other, Land land) {
        float before = other.side(start);
        float after = other.side(end);
        if (before == after || before * after > 0 || side(other.start) * side(other.end) > 0) return;
        Junction crossing = at(before / (before - after), land);
        cuts.add(crossing);
        other.cuts.add(crossing);
    }

    /** Its sign tells on which side of this one's line a point is. */
    private float side(Junction point) {
        return (end.x - start.x) * (point.z - start.z) - (end.z - start.z) * (point.x - start.x);
    }

    /** Joins the end of a road to the nearest point of this. */
    void meet(Junction roadEnd, Land land) {
        Junction mouth = at(nearest(roadEnd.x, roadEnd.z), land);
        cuts.add(mouth);
        mouth.join(roadEnd, speed, width);
    }

    boolean touches(Junction junction) {
        return start == junction || end == junction;
    }

    /** Turns it into ways, once all its cuts are known. */
    void pave() {
        cuts.sort(Comparator.comparingDouble(cut -> start.distanceTo(cut.x, cut.z)));
        cuts.add(end);
        Junction last = start;
        for (Junction next : cuts) {
            last.join(next, speed, width);
            last = next;
        }
    }
}
