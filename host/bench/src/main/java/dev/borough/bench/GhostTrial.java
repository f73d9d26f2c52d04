package dev.borough.bench;

import dev.borough.bench.mod.Task;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.net.Host;
import dev.borough.host.game.net.Joining;
import dev.borough.host.game.net.Loop;

/** A host with one guest, who is sent every change in every tick. All that the host does and sends counts, packets' headers too. */
final class GhostTrial implements Trial {
    private static final int SETTLING_FRAMES = 12;

    private final Task task;
    private final Traffic traffic;
    private final Host host;
    private final City guest;

    GhostTrial(Task task, int movers) {
        this.task = task;
        traffic = new Traffic(movers);
        host = traffic.city.host(line -> {});
        host.setBudget(200_000);
        CityBuilder builder = City.builder().threads(1);
        Joining joining = builder.greet(Loop.to(host));
        traffic.city.frame(0, 0);
        guest = builder.join(joining);
        while (!host.isInStep()) frames(SETTLING_FRAMES, 0);
    }

    private void frames(int count, int ticks) {
        for (int i = 0; i < count; i++) {
            traffic.city.frame(ticks, 0);
            guest.frame(ticks, 0);
        }
    }

    private long spent() {
        return task == Task.SEND ? guest.guest().bytes() : host.nanos();
    }

    @Override
    public void run() {
        frames(Traffic.TICKS, 1);
    }

    @Override
    public long time() {
        long before = spent();
        run();
        return spent() - before;
    }

    @Override
    public double result() {
        frames(SETTLING_FRAMES, 0);
        return Traffic.sum(guest);
    }

    @Override
    public void close() {
        guest.close();
        traffic.close();
    }
}
