package dev.borough.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.borough.api.base.BaseActions;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.PossessedBy;
import dev.borough.host.fixture.Link;
import dev.borough.host.fixture.Party;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.action.Ruling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Two players in one modded town, over a bad link. */
class MultiplayerTest extends WithTown {
    private Party party;
    private City guest;

    private void start(Link link) {
        CityBuilder builder = City.builder()
                .modsIn(Path.of(System.getProperty("borough.home"), "examples"))
                .map("tiny")
                .log(log::add);
        play(builder);
        city.tick(300);
        party = new Party(city);
        guest = party.join(builder, link);
    }

    @AfterEach
    void leave() {
        party.close();
    }

    private Ruling ask(Object action) {
        List<Ruling> answers = new ArrayList<>();
        guest.act(2, action, answers::add);
        for (int i = 0; i < 200 && answers.isEmpty(); i++) party.run(1, 1);
        return answers.get(0);
    }

    private Entity twin(Entity entity) {
        return guest.find(world.stableId(entity));
    }

    private Transform seen(Entity entity) {
        return guest.world().get(twin(entity), Transform.class);
    }

    @Test
    void bothBuildAndEachSeesTheOthersWork() {
        start(new Link(1, 0.3, 3, 9));
        Ruling hosts = take(1, at("place", "oak", 900, 900));
        Ruling guests = ask(at("place", "oak", 920, 900));
        assertThat(List.of(hosts, guests)).noneMatch(Ruling::isRefused);
        assertThat(ask(at("place", "cottage", 100, 60)).rule()).isEqualTo(BaseActions.CLEAR_GROUND);
        party.assertConverges();

        assertThat(ask(bulldoze(guest.find(hosts.created().get(0)))).isRefused())
                .isFalse();
        party.assertConverges();
        assertThat(guest.find(hosts.created().get(0)).isNone()).isTrue();
        assertThat(guest.find(guests.created().get(0)).isNone()).isFalse();
        assertThat(guest.groundAt(40, 40)).isCloseTo(city.groundAt(40, 40), within(0.05f));
    }

    @Test
    void aGuestsCarAnswersAtOnceAndIsPutRightWhereTheHostDisagrees() {
        Link link = new Link(2, 0.1, 5, 5);
        start(link);
        Entity car = put("hatchback", 500, 500);
        party.settle();
        assertThat(ask(possess(twin(car))).isRefused()).isFalse();
        party.run(60, 1);

        guest.act(2, steer(1, 0, 0, 0), ruling -> {});
        party.run(3, 1);
        assertThat(world.get(car, Transform.class).z).isEqualTo(500);
        assertThat(seen(car).z).isGreaterThan(500);

        Map<Long, Float> predicted = new HashMap<>();
        for (int i = 0; i < 60; i++) {
            party.run(1, 1);
            predicted.put(guest.ticks(), seen(car).z);
            if (i > 20)
                assertThat(world.get(car, Transform.class).z).isCloseTo(predicted.get(city.ticks()), within(0.3f));
        }

        world.add(car, Transform.at(900, 0, 900));
        party.run(30, 1);
        assertThat(seen(car).x).isEqualTo(900);

        party.drop(guest);
        for (int i = 0; i < 20; i++) link.deliver(1);
        party.city.tick(1);
        assertThat(world.has(car, PossessedBy.class)).isFalse();
    }

    @Test
    void aCarThatAGuestDroveWhenTheCityWasSavedCanBeReleased() {
        start(Link.perfect());
        Entity car = put("hatchback", 500, 500);
        party.settle();
        ask(possess(twin(car)));
        City next = reload(city);
        assertThat(next.world().has(next.find(world.stableId(car)), PossessedBy.class))
                .isTrue();
        next.releaseGuests();
        next.tick(1);
        assertThat(next.world().has(next.find(world.stableId(car)), PossessedBy.class))
                .isFalse();
    }
}
