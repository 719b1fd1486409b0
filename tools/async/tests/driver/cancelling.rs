use crate::pump::{ms, story};

/// Through `spawn`, so it also shows that the futures are `Send`.
#[tokio::test(start_paused = true)]
async fn the_story_is_the_same_however_often_a_wait_is_cancelled() {
    for patience in [1, 2, 5, 7, 33, 100, 5_000] {
        assert_eq!(
            tokio::spawn(story(ms(patience))).await.unwrap(),
            [
                "33 one",
                "100 Resting",
                "130 Filling",
                "150 Resting",
                "180 Filling",
                "201 two",
                "250 Full",
                "1250 done"
            ],
            "cancelled every {patience} ms",
        );
    }
}
