/** Balls and balloons in a box, in 16.16 fixed point. */
public class Physics extends Kernel {
    private static final int ONE = 1 << 16, SIDE = 200 * ONE;

    static class Body {
        int x, y, vx, vy, radius;

        void accelerate() {
            vy += ONE / 16;
        }
    }

    static class Balloon extends Body {
        void accelerate() {
            vy = multiply(vy - ONE / 32, ONE - ONE / 64);
        }
    }

    static class Point {
        final int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    private final Body[] bodies = new Body[80];

    public Physics() {
        for (int i = 0; i < bodies.length; i++) {
            Body body = bodies[i] = i % 3 == 0 ? new Balloon() : new Body();
            body.x = random(200) * ONE;
            body.y = random(200) * ONE;
            body.vx = random(2 * ONE) - ONE;
            body.radius = (4 + random(5)) * ONE;
        }
    }

    static int multiply(int a, int b) {
        return (int) ((long) a * b >> 16);
    }

    static int divide(int a, int b) {
        return (int) (((long) a << 16) / b);
    }

    static int squareRoot(int value) {
        int root = 8 * ONE;
        for (int i = 0; i < 6 && root > 0; i++) {
            root = (root + divide(value, root)) >> 1;
        }
        return root;
    }

    int step() {
        int sum = 0;
        for (int i = 0; i < bodies.length; i++) {
            Body body = bodies[i];
            body.accelerate();
            body.x += body.vx;
            body.y += body.vy;
            if (body.x < 0 && body.vx < 0 || body.x > SIDE && body.vx > 0) {
                body.vx = -body.vx;
            }
            if (body.y < 0 && body.vy < 0 || body.y > SIDE && body.vy > 0) {
                body.vy = -body.vy;
            }
            for (int j = 0; j < i; j++) {
                Point normal = contact(body, bodies[j]);
                if (normal != null) {
                    bounce(body, bodies[j], normal);
                }
            }
            sum += body.x ^ body.y;
        }
        return sum;
    }

    private static Point contact(Body a, Body b) {
        int dx = b.x - a.x, dy = b.y - a.y, reach = a.radius + b.radius;
        if (Math.abs(dx) >= reach || Math.abs(dy) >= reach) {
            return null;
        }
        int distance = squareRoot(multiply(dx, dx) + multiply(dy, dy));
        if (distance == 0 || distance >= reach) {
            return null;
        }
        return new Point(divide(dx, distance), divide(dy, distance));
    }

    private static void bounce(Body a, Body b, Point normal) {
        int closing = multiply(a.vx - b.vx, normal.x) + multiply(a.vy - b.vy, normal.y);
        if (closing > 0) {
            int px = multiply(closing, normal.x), py = multiply(closing, normal.y);
            a.vx -= px;
            a.vy -= py;
            b.vx += px;
            b.vy += py;
        }
    }
}
