package dev.borough.host.game.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.fixture.Link;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.Party;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.ghost.GhostCollectionPrefabSerializer;
import org.junit.jupiter.api.AfterEach;

/** A test of a mod whose cows walk, and have a component of each kind. */
abstract class WithHerd extends WithMods {
    private static final String TYPES = """
        @Component("walk") public static class Walk { public float speed = 0.37f; }
        @Component("milk") public static class Milk { @GhostField public int litres; @GhostField(quantization = 10) public double fat; public int local = 7; }
        @Component(value = "bell", enableable = true) public static class Bell { @GhostField public byte note; }
        @Component(value = "meal", buffer = true) public static class Meal { @GhostField public short grass; @GhostField public long when; }
        @Component("name") public static class Name { @GhostField public String text = ""; @GhostField public Entity friend = Entity.NONE; }
        @Component("secret") @GhostComponent(to = GhostComponent.Recipient.OWNER) public static class Secret { @GhostField public int code; }
        @Component("rumour") @GhostComponent(to = GhostComponent.Recipient.OTHERS) public static class Rumour { @GhostField public int code; }
        @Component("reins") @GhostComponent(mode = GhostComponent.Mode.PREDICTING) public static class Reins { @GhostField public int pull; }
        @Component("dust") @GhostComponent(mode = GhostComponent.Mode.INTERPOLATING) public static class Dust { @GhostField public int cloud; }
        @Component("who") public static class Who {}
        """;

    private static final String SET_UP = """
        mod.systems().add("walk", Phase.FIXED_UPDATE, setup -> {
            var cows = setup.query().read(Walk.class).write(Transform.class).build();
            return frame -> cows.forEach((cow, walk, at) -> { at.x += walk.speed; at.yaw = (at.yaw + 7) % 360; });
        }).predicted();
        mod.actions().add(Who.class, setup -> (who, act) -> {});
        mod.systems().on("note", Plan.class, setup -> (plan, frame) -> mod.log("player " + plan.player()));
        """;

    Party party;
    World world;
    ModJar herd;
    private CityBuilder builder;

    /** @param ghost the cow's {@code borough:ghost} */
    static ModJar herd(String ghost, String setUp) {
        return ModJar.of("herd").setUp(SET_UP + setUp, TYPES).data("""
            {'prefabs': [{'id': 'cow', 'components': {'milk': {}, 'borough:ghost': %s}}, {'id': 'stone'}, {'id': 'unused'}]}""".formatted(ghost));
    }

    void host(String ghost, String setUp) {
        herd = herd(ghost, setUp);
        builder = builder(herd);
        if (party != null) party.close();
        party = new Party(keep(builder.create()));
        assertThat(problems(party.city)).isEmpty();
        world = party.city.world();
    }

    City join(Link link) {
        return party.join(builder, link);
    }

    @AfterEach
    void leave() {
        if (party != null) party.close();
    }

    Entity put(String prefab, float x, Object... components) {
        Entity object = world.create(
                PrefabRef.of(party.city.prefabs().get("herd:" + prefab).entity()), Transform.at(x, 0, 0));
        if (prefab.equals("cow")) world.add(object, make("Milk"));
        for (Object component : components) world.add(object, component);
        return object;
    }

    /** Each city has its own classes. */
    static Class<?> type(City city, String name) {
        return ((EntityWorld) city.world())
                .storage.registry.declarations().keySet().stream()
                        .filter(type -> type.getName().endsWith("Main$" + name))
                        .findFirst()
                        .orElseThrow();
    }

    /** @param fields names and values in turn */
    Object make(String name, Object... fields) {
        try {
            Object component = type(party.city, name).getConstructor().newInstance();
            for (int i = 0; i < fields.length; i += 2)
                component.getClass().getField((String) fields[i]).set(component, fields[i + 1]);
            return component;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    void ring(Entity cow, boolean isOn) {
        CommandBuffer commands = world.newCommandBuffer();
        commands.setEnabled(cow, type(party.city, "Bell"), isOn);
        world.playBack(commands);
    }

    Entity twin(City guest, Entity entity) {
        return guest.find(world.stableId(entity));
    }

    /** Null if the guest's ghost does not have it. */
    Object seen(City guest, Entity entity, String name) {
        Entity twin = twin(guest, entity);
        return guest.world().has(twin, type(guest, name)) ? guest.world().get(twin, type(guest, name)) : null;
    }

    float x(City guest, Entity entity) {
        return guest.world().get(twin(guest, entity), Transform.class).x;
    }

    /** The last that was needed. */
    GhostCollectionPrefabSerializer serializer(String prefab) {
        return party.host.serializers().stream()
                .filter(each -> each.prefab().equals("herd:" + prefab))
                .reduce((a, b) -> b)
                .orElseThrow();
    }
}
