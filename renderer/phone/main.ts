import './phone.css'
