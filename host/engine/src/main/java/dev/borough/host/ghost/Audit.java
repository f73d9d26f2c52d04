package dev.borough.host.ghost;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ghost.GhostComponent;
import dev.borough.api.ghost.GhostOwner;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.data.Named;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.SectionTag;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.problem.Text;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares a guest's ghosts with the host's entities, value by value, without any of the code that sent them. */
public final class Audit {
    private final GhostCollection server;
    private final GhostCollection client;
    private final Mirror mirror;
    private final int player;

    public Audit(GhostCollection server, GhostCollection client, Mirror mirror, int player) {
        this.server = server;
        this.client = client;
        this.mirror = mirror;
        this.player = player;
    }

    /** The first thing that a guest with nothing to predict has otherwise than it should, in words. */
    public Optional<String> firstDifference(Predicate<String> components) {
        Column<GhostOwner> owners = new Column<>(server.storage, GhostOwner.class);
        for (Chunk chunk : Filter.of(server.storage, List.of(), List.of(Prefab.class, SectionTag.class))
                .chunks()) {
            for (String id : server.replicatedIn(chunk.archetype())) {
                ComponentRule rule = requireNonNull(server.rules.get(id));
                for (int row = 0;
                        row < chunk.size() && components.test(id) && rule.mode != GhostComponent.Mode.PREDICTING;
                        row++) {
                    GhostOwner owner = owners.find(server.storage.entity(chunk, row));
                    if (!rule.goesTo(owner != null && owner.player == player, false)
                            || isPreSerialized(chunk, row, rule)) continue;
                    String difference = compare(rule, chunk, row);
                    if (difference != null)
                        return Optional.of(id + " of entity " + HexFormat.of().toHexDigits(chunk.stableIds[row]) + " "
                                + difference);
                }
            }
        }
        return Optional.empty();
    }

    /** Such values are meant to differ. */
    private boolean isPreSerialized(Chunk chunk, int row, ComponentRule rule) {
        if (server.hooks.preSerializers.isEmpty()) return false;
        PrefabRef ref = new Column<>(server.storage, PrefabRef.class).find(server.storage.entity(chunk, row));
        Named prefab = ref == null ? null : server.prefabs.of(ref.prefab);
        var hook = prefab == null ? null : server.hooks.preSerializers.get(prefab.id());
        return hook != null && hook.component() == rule.type;
    }

    private @Nullable String compare(ComponentRule rule, Chunk chunk, int row) {
        ComponentRule own = requireNonNull(client.rules.get(rule.type.id()));
        int location =
                client.storage.slots.locate(mirror.find(chunk.stableIds[row]).handle());
        if (location == 0) return "did not arrive";
        Chunk there = client.storage.chunkAt(location);
        int at = Chunk.rowOf(location);
        boolean isOn = Filter.isOn(rule.type, chunk, row);
        if (isOn != Filter.isOn(own.type, there, at)) return isOn ? "did not arrive" : "is off, but arrived as on";
        if (!isOn) return null;
        if (!rule.type.isBuffer) return compare(rule, chunk.get(rule.type), row, own, there.get(own.type), at);
        Elements sent = chunk.get(rule.type).elements(row);
        Elements got = there.get(own.type).elements(at);
        int size = sent == null || rule.fields.isEmpty() ? 0 : sent.size();
        if (size != (got == null ? 0 : got.size()))
            return "has " + Text.count(size, "element") + ", but arrived with another number";
        return IntStream.range(0, size)
                .mapToObj(i -> compare(rule, requireNonNull(sent).columns, i, own, requireNonNull(got).columns, i))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private @Nullable String compare(
            ComponentRule rule, Columns sent, int row, ComponentRule own, Columns got, int at) {
        for (int i = 0; i < rule.fields.size(); i++) {
            FieldRule field = rule.fields.get(i);
            Object expected = plain(field.field().get(sent.arrays[field.column()], row), server.storage);
            Object actual = plain(
                    own.fields.get(i).field().get(got.arrays[own.fields.get(i).column()], at), client.storage);
            boolean isNear = field.quantization() > 0
                    && expected instanceof Number a
                    && actual instanceof Number b
                    && Math.abs(a.doubleValue() - b.doubleValue())
                            <= 0.5 / field.quantization() + Math.ulp(a.floatValue());
            if (!isNear && !Objects.equals(expected, actual))
                return "has " + field.field().name() + " " + expected + ", but arrived with " + actual;
        }
        return null;
    }

    private static @Nullable Object plain(@Nullable Object value, Storage storage) {
        if (!(value instanceof Entity entity)) return value;
        long id = storage.stableId(entity.handle());
        return id == 0 ? "no entity" : "entity " + HexFormat.of().toHexDigits(id);
    }
}
