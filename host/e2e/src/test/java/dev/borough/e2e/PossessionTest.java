package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.borough.api.base.BaseActions;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.base.Motion;
import dev.borough.api.base.Waypoint;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.Camera;
import dev.borough.api.possession.CameraShot;
import dev.borough.api.possession.CameraTargets;
import dev.borough.api.possession.ControlRotation;
import dev.borough.api.possession.Controller;
import dev.borough.api.possession.MoveIntent;
import dev.borough.api.possession.Pawn;
import dev.borough.api.possession.PossessedBy;
import dev.borough.api.possession.Possessing;
import dev.borough.api.possession.Possessions;
import dev.borough.api.possession.PovAim;
import dev.borough.api.possession.ViewTarget;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.game.City;
import dev.borough.host.game.action.Ruling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PossessionTest extends WithTown {
    private Entity car;

    private void start(String setUp) {
        play(builder(ModJar.of("m").setUp(setUp)));
        car = put("hatchback", 500, 500);
    }

    private Entity controller(int player) {
        return all(Controller.class).stream()
                .filter(entity -> world.get(entity, Controller.class).player == player)
                .findFirst()
                .orElse(Entity.NONE);
    }

    private Entity shot() {
        return world.get(controller(1), ViewTarget.class).shot;
    }

    private Camera camera() {
        return world.get(controller(1), Camera.class);
    }

    @Test
    void intentMovesANewlyPossessedPawnInTheSameFrame() {
        start("");
        Stream.of(possess(car), steer(1, 0, 0, 0)).forEach(action -> city.act(1, action, ruling -> {}));
        city.tick(1);
        assertThat(world.get(car, Transform.class).z).isGreaterThan(500);
    }

    @Test
    void aWriteToThePawnsCopyIsOverwrittenAndAPawnThatNobodyPossessesIsLeftAlone() {
        start("");
        Entity other = put("hatchback", 400, 500);
        take(1, possess(car));
        MoveIntent forged = new MoveIntent();
        forged.forward = 1;
        Stream.of(car, other).forEach(pawn -> world.add(pawn, forged));
        city.tick(1);
        assertThat(world.get(car, MoveIntent.class).forward).isZero();
        assertThat(world.get(other, MoveIntent.class).forward).isOne();
        assertThat(Stream.of(car, other)).allMatch(pawn -> world.get(pawn, Transform.class).z == 500);
    }

    @Test
    void aClobberedCameraHeals() {
        start("");
        take(1, possess(car));
        world.add(shot(), new CameraTargets());
        city.frame(0, 0);
        assertThat(world.get(shot(), CameraTargets.class))
                .extracting("follow", "lookAt")
                .containsOnly(car);
    }

    @Test
    void theCameraEasesToANewTarget() {
        start("");
        take(1, possess(car));
        assertThat(camera()).extracting("x", "y", "z", "yaw").containsExactly(500f, 6f, 486f, 0f);
        take(1, possess(put("hatchback", 600, 500)));
        List<Float> xs = new ArrayList<>(List.of(camera().x));
        for (int i = 0; i < 9; i++) {
            city.frame(0, 0.1f);
            xs.add(camera().x);
        }
        assertThat(xs).isSorted().startsWith(500f).endsWith(600f);
        assertThat(xs.get(4)).isCloseTo(550, within(1f));
    }

    @Test
    void aFirstPersonShotTakesTheAimWithinItsLimitsAndAWalkerFacesIt() {
        start("");
        Entity citizen = put("citizen", 100, 100);
        take(1, ModJar.json("{'action': 'base:view', 'with': {'shot': 'base:first_person_shot'}}"));
        take(1, possess(citizen));
        take(1, steer(1, 0, 90, 85));
        city.tick(60);
        assertThat(world.get(shot(), PovAim.class)).extracting("yaw", "pitch").containsExactly(90f, 70f);
        assertThat(world.get(controller(1), ControlRotation.class).pitch).isEqualTo(85);
        assertThat(camera().x).isEqualTo(world.get(citizen, Transform.class).x).isGreaterThan(103);
        assertThat(camera()).extracting("y", "yaw", "pitch").containsExactly(1.65f, 90f, 70f);
        assertThat(all(CameraShot.class)).hasSize(1);
    }

    @Test
    void releasedCountIsThisFramesAndTheControllerKeepsItsAim() {
        start("");
        List<Entity> cars = List.of(car, put("hatchback", 10, 10), put("hatchback", 20, 20));
        for (int i = 0; i < 3; i++) take(i + 1, possess(cars.get(i)));
        take(1, steer(0, 0, 40, 0));
        cars.subList(0, 2).forEach(world::destroy);
        take(3, new BaseActions.Release());
        assertThat(singleton(Possessions.class).releasedCount).isEqualTo(2);
        city.frame(0, 0);
        assertThat(singleton(Possessions.class).releasedCount).isZero();
        assertThat(world.get(controller(1), ControlRotation.class).yaw).isEqualTo(40);
        assertThat(camera().isFollowing).isFalse();
    }

    @Test
    void possessingTheDeadOneselfOrAHouseIsRefusedBeforeAnythingChanges() {
        start("");
        take(1, possess(car));
        Entity house = put("cottage", 50, 50);
        Entity dead = put("hatchback", 10, 10);
        world.destroy(dead);
        String before = city.hash();
        assertThat(Stream.of(dead, controller(1), house)
                        .map(target -> take(1, possess(target)).rule()))
                .containsExactly(Ruling.TARGET_EXISTS, BaseActions.NOT_ONESELF, BaseActions.POSSESSABLE);
        assertThat(city.hash()).isEqualTo(before);
    }

    @Test
    void aHouseStopsACarAndACommuterGoesOnOnceItIsReleased() {
        start("");
        put("cottage", 500, 530);
        Waypoint goal = new Waypoint();
        world.append(car, goal);
        world.add(car, Motion.class);
        take(1, possess(car));
        take(1, steer(1, 0, 0, 0));
        city.tick(200);
        assertThat(world.get(car, Transform.class).z).isBetween(520f, 527f);
        take(1, new BaseActions.Release());
        city.tick(2300);
        assertThat(world.get(car, Transform.class).z).isCloseTo(0, within(1f));
    }

    @Test
    void hundredsOfRandomStepsNeverLeaveHalfALink() {
        start("mod.actions().waive(BaseActions.POSSESSABLE);");
        Random random = new Random(11);
        List<Entity> pawns = new ArrayList<>(List.of(car));
        int mostLinks = 0;
        for (int step = 0; step < 1500; step++) {
            int player = 1 + random.nextInt(4);
            Entity pawn = pawns.get(pawns.size() - 1 - random.nextInt(Math.min(5, pawns.size())));
            Object action = switch (random.nextInt(10)) {
                case 0 -> bulldoze(pawn);
                case 1 -> new BaseActions.Release();
                case 2 -> possess(controller(1 + random.nextInt(4)));
                case 3, 4 -> steer(1, 0.5f, 10, 0);
                default -> possess(pawn);
            };
            city.act(player, action, ruling -> {});
            if (random.nextInt(12) == 0) world.destroy(random.nextBoolean() ? pawn : controller(player));
            if (random.nextInt(5) == 0) pawns.add(put("hatchback", random.nextInt(900), 50));
            if (random.nextInt(3) == 0) continue;
            city.frame(random.nextInt(2), 0);

            assertThat(all(Possessing.class))
                    .hasSameSizeAs(all(PossessedBy.class))
                    .allMatch(each -> world.get(world.get(each, Possessing.class).pawn, PossessedBy.class)
                            .controller
                            .equals(each));
            assertThat(pawns)
                    .noneMatch(each -> world.has(each, MoveIntent.class)
                            && !world.has(each, PossessedBy.class)
                            && world.get(each, MoveIntent.class).forward != 0);
            mostLinks = Math.max(mostLinks, all(Possessing.class).size());
        }
        assertThat(mostLinks).isEqualTo(4);
    }

    /** Prints what the pass has allocated after each of three long runs. */
    static final class Idler {
        public static void main(String[] arguments) {
            try (City city = City.builder().map("tiny").create()) {
                Entity car = city.world().create(Transform.class, Pawn.class);
                city.act(1, possess(car), ruling -> {});
                for (int run = 0; run < 3; run++) {
                    for (int frame = 0; frame < 300_000; frame++) city.frame(0, 0);
                    city.costs().stream()
                            .filter(cost -> cost.system().equals(BaseSystems.POSSESSION))
                            .forEach(cost -> System.out.println(cost.allocatedBytes()));
                }
                System.out.println(city.world().has(car, MoveIntent.class));
            }
        }
    }

    @Test
    @Tag("slow")
    void onceItIsCompiledThePassAllocatesNothing() throws IOException {
        Process idler =
                new ProcessBuilder(Launched.JAVA, "-Xbatch", "-cp", Launched.CLASS_PATH, Idler.class.getName()).start();
        List<String> lines = idler.inputReader(UTF_8).lines().toList();
        assertThat(lines).endsWith(lines.get(1), lines.get(1), "true");
    }
}
