package dev.borough.host.conformance;

import com.google.gson.JsonObject;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.game.City;
import dev.borough.host.game.action.ActionInfo;
import dev.borough.host.game.action.Input;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Acts as a player would, so that a mod's handlers and rules run. Whether an action is refused does not matter. */
final class Gestures {
    private static final int OBJECTS = 4;

    private Gestures() {}

    /** Takes the actions that the mod has a part in, with their default settings, at a few of the city's objects. */
    static void tryAll(City city, String mod) {
        List<ActionInfo> actions = city.coverage(mod).actions();
        if (actions.isEmpty()) return;
        // By stable id, so that it is the same few in every trial, even where rows lie differently.
        NavigableMap<Long, Transform> few = new TreeMap<>();
        city.world()
                .query()
                .read(Transform.class)
                .withAll(PrefabRef.class)
                .build()
                .forEach((entity, at) -> {
                    long id = city.world().stableId(entity) ^ Mix.of(city.ticks());
                    if (few.size() < OBJECTS || id < few.lastKey()) few.put(id, at);
                    if (few.size() > OBJECTS) few.pollLastEntry();
                });
        few.forEach((id, at) -> actions.forEach(action -> {
            JsonObject json = new JsonObject();
            json.addProperty("action", action.id());
            json.add("with", inputs(city, action, id ^ Mix.of(city.ticks()), at));
            city.act(1, json.toString(), ruling -> {});
        }));
    }

    private static JsonObject inputs(City city, ActionInfo action, long object, Transform at) {
        JsonObject with = new JsonObject();
        if (action.gesture() == ActionInfo.Gesture.POINT || action.gesture() == ActionInfo.Gesture.RADIUS) {
            with.addProperty("x", at.x);
            with.addProperty("z", at.z);
        }
        for (Input input : action.inputs()) {
            if (input.type() == Input.Type.OBJECT)
                with.addProperty(input.name(), HexFormat.of().toHexDigits(object));
            if (input.type() != Input.Type.PREFAB) continue;
            List<PrefabInfo> choices = city.prefabs().all().stream()
                    .filter(prefab -> prefab.hasTag(input.tag().isEmpty() ? "tree" : input.tag()))
                    .toList();
            if (!choices.isEmpty())
                with.addProperty(
                        input.name(),
                        choices.get(Math.floorMod(object, choices.size())).id());
        }
        return with;
    }
}
