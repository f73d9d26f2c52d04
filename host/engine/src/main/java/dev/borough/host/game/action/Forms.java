package dev.borough.host.game.action;

import com.google.gson.JsonObject;
import dev.borough.api.ecs.Entity;
import dev.borough.host.data.ComponentData;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabTable;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.Layout;
import dev.borough.host.json.Json;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Actions as JSON: {@code {"action": id, "with": {fields}}}. A prefab is its id, and an object its stable id in hexadecimal. */
final class Forms {
    private static final int LONGEST_TEXT = 1000;

    /** An action whose fields are sound, but whose objects have not been looked for. */
    record Form(Rulebook.Entry action, ComponentData fields) {}

    private final Storage storage;
    private final PrefabTable prefabs;
    private final Rulebook rulebook;

    Forms(Storage storage, PrefabTable prefabs, Rulebook rulebook) {
        this.storage = storage;
        this.prefabs = prefabs;
        this.rulebook = rulebook;
    }

    /** The class may be a test's own copy of the mod's. */
    @SuppressWarnings("unchecked") // The binding is that of the value's own class.
    String write(Object action) {
        Binding<Object> binding = (Binding<Object>) storage.registry.binding(action.getClass());
        Columns row = binding.type.newElements(1);
        binding.initialise(row, 0, action);
        JsonObject with = new JsonObject();
        for (Layout.Slot slot : binding.layout.slots) {
            Object value = binding.type.schema.fields().get(slot.column()).get(row.arrays[slot.column()], 0);
            if (value instanceof Boolean truth) with.addProperty(slot.name(), truth);
            else if (value instanceof Number number && Double.isFinite(number.doubleValue()))
                with.addProperty(slot.name(), value instanceof Float ? (Number) number.doubleValue() : number);
            else if (value != null)
                with.addProperty(
                        slot.name(),
                        value instanceof Entity entity ? prefabs.nameOf(entity, storage) : value.toString());
        }
        JsonObject json = new JsonObject();
        json.addProperty("action", binding.type.id());
        json.add("with", with);
        return json.toString();
    }

    /** What is wrong with it goes to the JSON's source. */
    Optional<Form> read(Json json) {
        Json id = json.require("action");
        Rulebook.Entry action = rulebook.actions.get(id.text(""));
        if (action == null) {
            if (id.isText())
                id.error(
                        "unknown action " + id,
                        Text.suggest(id.text(""), rulebook.actions.keySet(), "install the mod that has it"));
            return Optional.empty();
        }
        Json with = json.get("with").isPresent() ? json.get("with") : json.withMembers(Map.of());
        ComponentData fields = ComponentData.read(action.type(), with, value -> Optional.of(value.text("")));
        for (Input input : action.info().inputs())
            check(input, with, fields.rows().get(0).get(action.type().schema.indexOf(input.name())));
        return Optional.of(new Form(action, fields));
    }

    private void check(Input input, Json with, @Nullable Object value) {
        Json given = with.get(input.name());
        Input.Bounds range = input.range();
        if (range != null && value instanceof Number number && !range.hold(number))
            given.number(range.min(), range.max(), 0);
        if (value instanceof String text && text.length() > LONGEST_TEXT)
            given.error(
                    Text.quote(input.name()) + " has more than " + Text.count(LONGEST_TEXT, "character"), "shorten it");
        if (input.byDefault() == null) with.require(input.name());
        if (!given.isText()) return;
        if (input.type() == Input.Type.OBJECT && !given.text("").matches("\\p{XDigit}{16}"))
            given.error(given + " is not an object", "give its id, as --objects writes it");
        if (input.type() != Input.Type.PREFAB) return;
        Named prefab = prefabs.prefab(given.text(""));
        if (prefab == null)
            given.error(
                    "unknown prefab " + given,
                    Text.suggest(given.text(""), prefabs.prefabIds(), "write it as <mod id>:<name>"));
        else if (!input.tag().isEmpty() && !prefab.hasTag(input.tag()))
            given.error(given + " is not tagged " + Text.quote(input.tag()), "choose a prefab that is");
    }

    /** One row with the action's values. Empty if it names an object that is not there. */
    Optional<Columns> fill(Form form) {
        List<Entity> named = new ArrayList<>();
        Columns row = form.fields.over(form.action.type().defaults, 0, name -> {
            named.add(
                    name.contains(":")
                            ? prefabs.requirePrefab(name).entity()
                            : storage.find(HexFormat.fromHexDigitsToLong(name)));
            return named.get(named.size() - 1);
        });
        return named.contains(Entity.NONE) ? Optional.empty() : Optional.of(row);
    }
}
