// Made-up reviews of a hotel.
export const EXAMPLE = `stay,review
good,The breakfast buffet was generous and the sea view is worth the price.
bad,The air conditioning rattled all night.
good,"Friendly staff, a quiet room and a wonderful sea view."
bad,We waited an hour at the front desk. The air conditioning was broken too.
good,We had coffee on the balcony and enjoyed the sea view every morning.
good,The swimming pool is heated and the children loved it.
bad,There was no hot water on two mornings.
good,A short walk to the old town. Friendly staff at the front desk.
bad,Street noise kept us awake and the air conditioning only blew warm air.
good,Fresh fruit and local cheese at the breakfast buffet.
bad,Nobody at the front desk could fix the air conditioning.
good,Ask for a room with a sea view.
good,The friendly staff booked a boat trip for us.
bad,The parking fee is not mentioned when you book.
good,"Comfortable beds, a clean swimming pool and a sea view from the terrace."
bad,The breakfast buffet was empty by nine and the parking fee is steep.
good,Ten minutes from the old town by bus.
bad,"No hot water in the evening, and the air conditioning dripped on the carpet."
good,The sea view at sunset is unforgettable.
good,Comfortable beds and a good breakfast buffet.
bad,The swimming pool was closed and the air conditioning smelled of damp.
good,Friendly staff and a sea view from every floor.
bad,The windows do nothing against the street noise.
good,We swam in the swimming pool before dinner in the old town.
bad,The air conditioning cannot be turned down.
good,Our suite had a sea view and comfortable beds.
bad,"A hidden parking fee, street noise and weak air conditioning."
good,The breakfast buffet is served on a terrace with a sea view.
bad,The front desk never answered the phone about the air conditioning.
good,I would come back for the sea view alone.
`;
