package dev.borough.base.traffic;

import dev.borough.api.ecs.Land;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A point of the road graph, with the ways that lead from it. */
final class Junction {
    /** @param seconds how long it takes at its speed */
    record Way(Junction to, float speed, float width, float seconds) {}

    final float x;
    final float y;
    final float z;
    final List<Way> ways = new ArrayList<>(2);

    // The search that last reached it, with how soon, from where and by which way.
    int search;
    float seconds;

    @Nullable
    Junction from;

    @Nullable
    Way by;

    Junction(float x, float z, Land land) {
        this.x = x;
        this.z = z;
        y = land.heightAt(x, z);
    }

    float distanceTo(float otherX, float otherZ) {
        return (float) Math.sqrt((otherX - x) * (otherX - x) + (otherZ - z) * (otherZ - z));
    }

    void join(Junction other, float speed, float width) {
        float time = distanceTo(other.x, other.z) / speed;
        ways.add(new Way(other, speed, width, time));
        other.ways.add(new Way(this, speed, width, time));
    }
}
