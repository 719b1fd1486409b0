//! Payloads that borrow.

use multistate::{Drive, Machine, state_machine};

state_machine! {
    machine Reader(log: Vec<u8>) {
        #[derive(Default)]
        states { Open: (), Closed(Vec<u8>): () }
        default Open;

        on Packet(bytes: &[u8]) {
            Open if bytes.starts_with(b"!") => Closed(bytes[1..].to_vec()),
            _ => { log.extend_from_slice(bytes) }
        }
        on Fill(reply: &mut String, word: std::str::Chars<'_>) { _ => { reply.extend(word) } }
        on Retry(code: u8) buffer(3) { Open => { log.push(code) } _ => wait }
    }
}

fn reader() -> (Reader, Vec<u8>) {
    (Reader::at(ReaderStates::default(), ReaderTarget::Open), Vec::new())
}

#[test]
fn a_payload_is_borrowed_only_for_the_call() {
    let (mut reader, mut log) = reader();
    let mut buffer = *b"ab";
    let event: ReaderEvent<'_> = ReaderEvent::Packet(&buffer);
    reader.handle(event, &mut log);
    buffer[0] = b'!';
    reader.handle(ReaderEvent::Packet(&buffer), &mut log);
    assert_eq!((&*log, reader.closed_data()), (&b"ab"[..], Some(&b"b".to_vec())));
}

#[test]
fn it_may_be_mutable_or_hide_its_lifetime_in_a_type() {
    let (mut reader, mut log) = reader();
    let (mut reply, word) = (String::new(), String::from("yes"));
    reader.handle(ReaderEvent::Fill(&mut reply, word.chars()), &mut log);
    assert_eq!(reply, "yes");
}

#[test]
fn the_other_events_can_still_be_kept() {
    let (mut reader, mut log) = reader();
    reader.handle(ReaderEvent::Packet(b"!"), &mut log);
    reader.handle(ReaderEvent::Retry(7), &mut log);
    reader.try_set(ReaderTarget::Open, &mut log);
    reader.tick(&mut log);
    assert_eq!(log, [7]);
}

#[test]
fn generic_code_takes_the_static_form() {
    let (mut reader, mut log) = reader();
    let event: <Reader as Machine>::Event = ReaderEvent::<'static>::Packet(b"ab");
    Drive::handle(&mut reader, event, &mut log);
    assert_eq!(log, b"ab");
}

#[test]
fn it_can_be_passed_on() {
    state_machine! {
        machine Tee(log: Vec<u8>) {
            #[derive(Default)]
            states { Both: () runs(first: Reader, second: Reader) }
            default Both;
            on Packet(bytes: &[u8]) { _ => pass(first, second) }
        }
    }

    let (mut log, buffer) = (Vec::new(), vec![1, 2]);
    Tee::new(TeeStates::default(), &mut log).handle(TeeEvent::Packet(&buffer), &mut log);
    assert_eq!(log, [1, 2, 1, 2]);
}

#[test]
fn the_users_enum_may_borrow_too() {
    enum Token<'a> {
        Word(&'a str),
        Stop,
    }
    state_machine! {
        machine Words(text: String) {
            #[derive(Default)]
            states { Reading: () }
            events Token<'_>;
            default Reading;
            on Word(word: &str) { _ => { text.push_str(word) } }
            on Stop buffer(2) { _ if text.is_empty() => wait, _ => { text.push('.') } }
        }
    }
    state_machine! {
        machine Page(text: String) {
            #[derive(Default)]
            states { Open: () runs(words: Words) }
            events Token<'_>;
            default Open;
            on _ { _ => pass(words) }
        }
    }

    let (mut text, word) = (String::new(), String::from("end"));
    let mut page = Page::new(PageStates::default(), &mut text);
    page.handle(Token::Stop, &mut text);
    page.handle(Token::Word(&word), &mut text);
    drop(word);
    page.tick(&mut text);
    assert_eq!(text, "end.");
}
