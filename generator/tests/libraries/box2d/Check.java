import static box2d.global.box2d.*;

import box2d.*;

/** The program keeps only the falling body: neither its world nor the listener. */
public class Check {
    static int contacts;

    public static void main(String[] args) throws Exception {
        b2Body box = drop();
        collect();
        for (int i = 0; i < 200; i++) box.GetWorld().Step(1 / 60f, 6, 2);
        System.out.println("contacts " + contacts);
        System.out.println("rests at " + Math.round(box.GetPosition().y() * 10) / 10.0);
        for (int i = 0; i < 200; i++) drop();
        collect();
        System.out.println("bodies " + box.GetWorld().GetBodyCount());
    }

    static b2Body drop() {
        b2World world = new b2World(new b2Vec2(0, -10));
        world.SetContactListener(new b2ContactListener() {
            @Override
            public void BeginContact(b2Contact contact) {
                contacts++;
            }
        });
        world.CreateBody(new b2BodyDef()).CreateFixture(square(1), 0);
        b2BodyDef falling = new b2BodyDef().type(b2_dynamicBody);
        falling._position().Set(0, 4);
        b2Body body = world.CreateBody(falling);
        body.CreateFixture(new b2FixtureDef().shape(square(0.5f)).density(1));
        return body;
    }

    static b2PolygonShape square(float half) {
        b2PolygonShape shape = new b2PolygonShape();
        shape.SetAsBox(half, half);
        return shape;
    }

    static void collect() throws InterruptedException {
        for (int i = 0; i < 4; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
