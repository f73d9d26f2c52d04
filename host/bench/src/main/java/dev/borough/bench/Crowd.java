package dev.borough.bench;

import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.game.Pace;
import dev.borough.host.game.net.Host;
import dev.borough.host.game.net.Joining;
import dev.borough.net.Dialer;
import dev.borough.net.Door;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints what guests cost a host, over QUIC on loopback and in real time. The guests run in this process, between the host's frames. */
public final class Crowd {
    private static final int FRAMES = 240;

    private final City city;
    private final Host host;
    private final List<City> guests = new ArrayList<>();
    private final Pace pace = new Pace();
    private long hostNanos;

    private Crowd(City city) {
        this.city = city;
        host = city.host(line -> {});
    }

    public static void main(String[] arguments) {
        try (City city = City.builder().threads(1).seed(Traffic.SEED).create()) {
            city.tick(9000);
            System.out.println(
                    "| Guests | A frame of the host, ms | Of that for guests, ms | KB a second to each |\n|--:|--:|--:|--:|");
            new Crowd(city).measure(List.of(1, 8, 32));
        }
    }

    private void measure(List<Integer> sizes) {
        try (Door door = new Door(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), host);
                Dialer dialer = new Dialer()) {
            for (int size : sizes) {
                while (guests.size() < size) {
                    CityBuilder builder = City.builder().threads(1);
                    Joining joining = builder.greet(new Joining(listener -> dialer.connect(door.invite(), listener)));
                    while (!joining.isWelcome()) frames(1);
                    guests.add(builder.join(joining));
                }
                frames(FRAMES);
                System.out.println(row());
            }
            guests.forEach(City::close);
        }
    }

    private String row() {
        hostNanos = 0;
        long nanos = host.nanos();
        long bytes = bytes();
        frames(FRAMES);
        return String.format(
                Locale.ROOT,
                "| %d | %.2f | %.2f | %.1f |",
                guests.size(),
                (double) hostNanos / 1e6 / FRAMES,
                (double) (host.nanos() - nanos) / 1e6 / FRAMES,
                (double) (bytes() - bytes) / 1e3 * 30 / FRAMES / guests.size());
    }

    private long bytes() {
        return guests.stream().mapToLong(guest -> guest.guest().bytes()).sum();
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            long start = System.nanoTime();
            city.tick(1);
            hostNanos += System.nanoTime() - start;
            guests.forEach(guest -> guest.tick(1));
            pace.await();
        }
    }
}
