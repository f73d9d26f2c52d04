package dev.borough.bench.mod;

import dev.borough.bench.mod.Parts.Body;
import dev.borough.bench.mod.Parts.Drag;
import dev.borough.bench.mod.Parts.Force;
import dev.borough.bench.mod.Parts.Health;
import dev.borough.bench.mod.Parts.Mass;
import dev.borough.bench.mod.Parts.Motion;
import dev.borough.bench.mod.Parts.Position;
import dev.borough.bench.mod.Parts.Velocity;

/** What the loops do to one entity, for Borough and for Dominion. */
public final class Bodies {
    private Bodies() {}

    public static void move(Position p, Velocity v, float dt) {
        p.x += v.x * dt;
        p.y += v.y * dt;
        p.z += v.z * dt;
    }

    public static void moveWide(Body b, Motion m, float dt) {
        b.x += m.x * dt;
        b.y += m.y * dt;
        b.z += m.z * dt;
    }

    public static void six(Position p, Velocity v, Force f, Mass m, Drag d, Health h) {
        p.x += (v.x + f.x * m.inverse) * d.share;
        p.y += (v.y + f.y * m.inverse) * d.share;
        h.value++;
    }

    public static void branch(Position p, Velocity v, float dt) {
        if (v.x > 0) p.x += v.x * dt;
        else p.y -= v.y * dt;
    }

    /** Five steps towards the origin, written out: some 500 bytes, where HotSpot inlines up to 325. */
    public static void large(Position p, Velocity v, float dt) {
        p.x += (v.x - p.y * 0.1f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.1f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.1f) * dt - p.z * 0.01f;
        p.x += (v.x - p.y * 0.2f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.2f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.2f) * dt - p.z * 0.01f;
        p.x += (v.x - p.y * 0.3f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.3f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.3f) * dt - p.z * 0.01f;
        p.x += (v.x - p.y * 0.4f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.4f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.4f) * dt - p.z * 0.01f;
        p.x += (v.x - p.y * 0.5f) * dt - p.x * 0.01f;
        p.y += (v.y - p.z * 0.5f) * dt - p.y * 0.01f;
        p.z += (v.z + p.x * 0.5f) * dt - p.z * 0.01f;
    }

    /** Enough arithmetic that memory does not matter. */
    public static float compute(float start) {
        float value = start;
        for (int i = 0; i < 40; i++) value = (float) Math.sqrt(value * value * 0.5f + 1);
        return value;
    }
}
