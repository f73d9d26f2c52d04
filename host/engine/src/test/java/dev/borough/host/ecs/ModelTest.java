package dev.borough.host.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query0;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.storage.Invariants;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random commands, played in batches by the engine and one by one on maps, must give the same world. */
class ModelTest extends Rig {
    private static final List<Class<?>> TYPES =
            List.of(A.class, B.class, Tag.class, Lamp.class, Link.class, Item.class);

    /** An entity of the model. A value is a number, another thing, a list of things, or "off" and a number. */
    private static final class Thing {
        Map<Class<?>, Object> parts = new HashMap<>();
        Entity entity;
        boolean isGone;
        boolean isOff;
    }

    private final List<Thing> things = new ArrayList<>();
    private Random random;
    private Commands commands;

    @ParameterizedTest
    @CsvSource({"1, 1, 400", "2, 5, 400", "3, 40, 200", "4, 400, 60", "5, 40, 200", "6, 6000, 12", "7, 6000, 12"})
    void theEngineAgreesWithTheModel(int seed, int mostCommands, int rounds) {
        random = new Random(seed);
        commands = (Commands) world.newCommandBuffer();
        for (int round = 0; round < rounds; round++) {
            for (int left = 1 + random.nextInt(mostCommands); left > 0; ) {
                // Runs of one command take playback's fast paths.
                int kind = random.nextInt(40);
                Class<?> type = TYPES.get(random.nextInt(TYPES.size()));
                int start = random.nextInt(things.size() + 1);
                int run = kind > 36 ? 1 : 1 + (int) (Math.pow(random.nextDouble(), 4) * mostCommands);
                int stride = random.nextInt(4);
                for (int i = 0; i < run; i++, left--)
                    step(kind, type, things.isEmpty() ? null : things.get((start + i * stride) % things.size()));
            }
            playBack();
            Invariants.check(world.storage);
            compare();
            things.removeIf(thing -> thing.isGone && random.nextInt(4) > 0);
        }
    }

    private void step(int kind, Class<?> type, Thing thing) {
        if (thing == null || kind < 10) {
            create(type);
        } else if (kind < 17 && type != Item.class) {
            commands.add(thing.entity, value(thing, type));
        } else if (kind < 21) {
            commands.add(thing.entity, type);
            addDefault(thing, type);
        } else if (kind < 27) {
            commands.remove(thing.entity, type);
            remove(thing, type);
        } else if (kind < 30) {
            commands.destroy(thing.entity);
            thing.isGone = true;
        } else if (kind < 33) {
            Thing other = any();
            commands.append(thing.entity, item(0, other.entity));
            thing.parts.merge(
                    Item.class,
                    List.of(other),
                    (old, now) -> Stream.concat(((List<?>) old).stream(), Stream.of(other))
                            .toList());
        } else if (kind < 35) {
            thing.isOff = kind == 33 && thing.parts.containsKey(Lamp.class);
            commands.setEnabled(thing.entity, Lamp.class, kind != 33);
        } else if (kind < 37) {
            instantiate(thing);
        } else {
            forQuery(kind, type);
        }
    }

    private Thing any() {
        return things.get(random.nextInt(things.size()));
    }

    private void create(Class<?> type) {
        Thing thing = new Thing();
        List<Object> components = new ArrayList<>(List.of(value(thing, A.class)));
        if (type == Item.class || type == Tag.class) components.add(type);
        else if (type != A.class && !things.isEmpty()) components.add(value(thing, type));
        if (components.contains(type)) addDefault(thing, type);
        thing.entity = commands.create(components.toArray());
        things.add(thing);
    }

    private void instantiate(Thing original) {
        Thing copy = new Thing();
        original.parts.forEach((type, value) -> copy.parts.put(
                type,
                value == original
                        ? copy
                        : value instanceof List<?> list
                                ? list.stream()
                                        .map(other -> other == original ? copy : other)
                                        .toList()
                                : value));
        copy.isGone = original.isGone;
        copy.isOff = original.isOff;
        copy.entity = commands.instantiate(original.entity);
        things.add(copy);
    }

    /** For what has its lamp on and lacks B. */
    private void forQuery(int kind, Class<?> type) {
        Query0 query = world.query().withAll(Lamp.class).withNone(B.class).build();
        List<Thing> matched = things.stream()
                .filter(thing ->
                        thing.parts.containsKey(Lamp.class) && !thing.isOff && !thing.parts.containsKey(B.class))
                .toList();
        if (kind == 37) {
            commands.add(query, type);
            matched.forEach(thing -> addDefault(thing, type));
        } else if (kind == 38) {
            commands.remove(query, type);
            matched.forEach(thing -> remove(thing, type));
        } else {
            commands.destroy(query);
            matched.forEach(thing -> thing.isGone = true);
        }
    }

    /** Gives the thing a new value, and returns the component that says the same. */
    private Object value(Thing thing, Class<?> type) {
        int n = random.nextInt();
        Thing other = type == Link.class ? any() : null;
        thing.parts.put(type, type == Tag.class ? 0 : other != null ? other : n);
        if (type == Lamp.class) thing.isOff = false;
        return type == A.class
                ? a(n)
                : type == B.class
                        ? b(n)
                        : type == Lamp.class ? lamp(n) : type == Tag.class ? new Tag() : link(other.entity);
    }

    private static void addDefault(Thing thing, Class<?> type) {
        thing.parts.putIfAbsent(type, type == B.class ? 5 : type == Item.class ? List.of() : 0);
    }

    private static void remove(Thing thing, Class<?> type) {
        thing.parts.remove(type);
        if (type == Lamp.class) thing.isOff = false;
    }

    /** A ledger among the commands tells what became of the deferred entities. */
    private void playBack() {
        List<Thing> deferred =
                things.stream().filter(thing -> thing.entity.handle() < 0).toList();
        Entity ledger = commands.create(Item.class);
        deferred.forEach(thing -> commands.append(ledger, item(0, thing.entity)));
        Entity real = world.playback.play(commands, world.clock.author("t:model"), ledger);
        List<Item> items = world.buffer(real, Item.class);
        for (int i = 0; i < items.size(); i++) deferred.get(i).entity = items.get(i).to;
        world.destroy(real);
    }

    private void compare() {
        world.run(setup -> {
            Lookup<Lamp> lamps = setup.read(Lamp.class);
            return frame -> {
                for (Thing thing : things) {
                    if (world.exists(thing.entity) == thing.isGone)
                        throw new AssertionError(thing.entity + " should be gone: " + thing.isGone);
                    if (thing.isGone) continue;
                    Map<Class<?>, Object> expected = new HashMap<>(thing.parts);
                    expected.replaceAll((type, value) -> value instanceof List<?> list
                            ? list.stream().map(ModelTest::shown).toList()
                            : shown(value));
                    if (!expected.equals(actual(thing.entity)))
                        assertThat(actual(thing.entity)).isEqualTo(expected);
                    if (lamps.has(thing.entity) && lamps.isEnabled(thing.entity) == thing.isOff)
                        throw new AssertionError("the switch of " + thing.entity);
                }
            };
        });
        List<Thing> living = things.stream().filter(thing -> !thing.isGone).toList();
        assertThat(world.query().build().count()).isEqualTo(living.size());
        assertThat(living.stream()
                        .map(thing -> world.stableId(thing.entity))
                        .distinct()
                        .count())
                .isEqualTo(living.size());
        assertThat(matching(query -> query.withNone(Lamp.class)))
                .isEqualTo(living.stream()
                        .filter(thing -> thing.parts.containsKey(A.class)
                                && (thing.isOff || !thing.parts.containsKey(Lamp.class)))
                        .map(thing -> (Integer) thing.parts.get(A.class))
                        .sorted()
                        .toList());
    }

    /** A reference to nothing is 0. */
    private static Object shown(Object value) {
        return value instanceof Thing thing ? (thing.isGone ? 0 : thing.entity) : value;
    }

    private Map<Class<?>, Object> actual(Entity entity) {
        Function<Entity, Object> shown = other -> world.exists(other) ? other : 0;
        Map<Class<?>, Object> parts = new HashMap<>();
        if (world.has(entity, A.class)) parts.put(A.class, world.get(entity, A.class).n);
        if (world.has(entity, B.class)) parts.put(B.class, world.get(entity, B.class).n);
        if (world.has(entity, Tag.class)) parts.put(Tag.class, 0);
        if (world.has(entity, Lamp.class)) parts.put(Lamp.class, world.get(entity, Lamp.class).n);
        if (world.has(entity, Link.class)) parts.put(Link.class, shown.apply(world.get(entity, Link.class).to));
        if (world.has(entity, Item.class))
            parts.put(
                    Item.class,
                    world.buffer(entity, Item.class).stream()
                            .map(item -> shown.apply(item.to))
                            .toList());
        return parts;
    }
}
