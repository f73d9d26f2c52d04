package dev.borough.base.site;

import dev.borough.api.action.Act;
import dev.borough.api.action.ActionHandler;
import dev.borough.api.base.BaseActions;
import dev.borough.api.base.Road;
import dev.borough.api.ecs.Buffer;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.api.placeholder.Strip;
import java.util.ArrayList;
import java.util.List;

/** Walks both sides of the roads in a circle, and lays a lot facing the road wherever one fits. */
final class Zoning implements ActionHandler<BaseActions.Zone> {
    private static final float STEP = 2;
    private static final float VERGE = 3;

    private final Query1<Strip> roads;
    private final BufferLookup<Node> nodes;
    private final Sites sites;
    private final Clearing clearing;

    Zoning(SystemSetup setup, Prefabs prefabs) {
        roads = setup.query().read(Strip.class).withAll(Road.class, Node.class).build();
        nodes = setup.readBuffer(Node.class);
        sites = new Sites(setup);
        clearing = new Clearing(setup, prefabs);
    }

    @Override
    public void handle(BaseActions.Zone zone, Act act) {
        Catalogue.Item lot = sites.catalogue.of(zone.prefab);
        if (!lot.isLarge()) return;
        List<Footprint> laid = new ArrayList<>();
        Kerb lay = (x, z, yaw) -> {
            Footprint footprint = lot.at(x, z, yaw);
            if (Math.hypot(x - zone.x, z - zone.z) > zone.radius
                    || laid.stream().anyMatch(footprint::overlaps)) return;
            if (sites.obstacle(zone.prefab, x, z, yaw) != null) return;
            laid.add(footprint);
            clearing.under(zone.prefab, x, z, yaw, act::remove);
            act.place(zone.prefab, x, z, yaw);
        };
        roads.forEach((road, strip) -> {
            Buffer<Node> line = nodes.of(road);
            float setback = strip.width / 2 + VERGE + lot.depth() / 2;
            for (int i = 1; i < line.size(); i++) {
                walkRight(line.get(i - 1), line.get(i), setback, zone, lay);
                walkRight(line.get(i), line.get(i - 1), setback, zone, lay);
            }
        });
    }

    private interface Kerb {
        void at(float x, float z, float yaw);
    }

    /** Only the part of the stretch that is level with the circle. */
    private static void walkRight(Node from, Node to, float setback, BaseActions.Zone zone, Kerb kerb) {
        float length = (float) Math.hypot(to.x - from.x, to.z - from.z);
        float dx = (to.x - from.x) / length;
        float dz = (to.z - from.z) / length;
        float middle = (zone.x - from.x) * dx + (zone.z - from.z) * dz;
        if (!(Math.abs((zone.x - from.x) * dz - (zone.z - from.z) * dx - setback) <= zone.radius)) return;
        float yaw = (float) Math.toDegrees(Math.atan2(-dz, dx));
        float start = Math.max(0, middle - zone.radius);
        float span = Math.min(length, middle + zone.radius) - start;
        for (int step = 0; step * STEP <= span; step++) {
            float along = start + step * STEP;
            kerb.at(from.x + dx * along + dz * setback, from.z + dz * along - dx * setback, yaw);
        }
    }
}
